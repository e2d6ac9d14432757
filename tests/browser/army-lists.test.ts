import { describe, expect, it } from 'vitest'
import { tap } from '../../scripts/lib/tour/guide.js'
import { textOf, usePhones } from '../support/phone'
import { model, rosterXml } from '../support/roster-files'

const newPhone = usePhones()

describe('an army list', () => {
  it('is read off the main thread, and shown a page at a time', async () => {
    const { page, server, errors } = await newPhone()
    await page.goto(server.url)
    for (const name of [/^Unit Points/, 'Start game', 'Add army']) await tap(page, name)
    const buffer = Buffer.from(rosterXml('2.03', Array(2000).fill(model('Imp', 5, { W: 2 }))))
    const worker = page.waitForEvent('worker')
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'imps', mimeType: 'text/plain', buffer })
    expect((await worker).url()).toContain('reader.worker')
    await expect.poll(() => textOf(page)).toContain('2,000 units add up to 10,000')
    expect(await page.locator('.review-unit').count()).toBe(100)

    for (const name of ['Use for Blue', "Blue's army"]) await tap(page, name)
    await tap(page, 'Half', 'Imp #100')
    await expect.poll(() => textOf(page)).toContain('Red leads by 2')
    expect(errors).toEqual([])
  })
})

describe('a score sheet', () => {
  it('prints at its full length, without the controls', async () => {
    const { page, server } = await newPhone()
    await page.goto(server.url)
    for (const name of [/^Unit Points/, 'Start game', 'Add army']) await tap(page, name)
    await page.getByRole('textbox').fill('Imp - 5\n'.repeat(60))
    for (const name of [
      'Read this list',
      'Use for Blue',
      'Confirm',
      'Finish game',
      'Record the result',
    ])
      await tap(page, name)
    await page.getByText('Imp #60').waitFor()
    await page.emulateMedia({ media: 'print' })
    const { y } = await page.getByText('Imp #60').boundingBox()
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeGreaterThan(y)
    expect(await page.locator('button:visible, a:visible').count()).toBe(0)
  })
})
