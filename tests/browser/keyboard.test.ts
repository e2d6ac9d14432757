import { describe, expect, it } from 'vitest'
import { ready } from '../../scripts/lib/tour/guide.js'
import { readsTurn, usePhones } from '../support/phone'

const newPhone = usePhones()

const focused = (page) =>
  page.evaluate(() => {
    const { activeElement: element } = document
    if (element === document.body) return 'nothing'
    return (element.getAttribute('aria-label') ?? element.innerText).replace(/\s+/g, ' ').trim()
  })

/** Tabs on until the control has the focus, and presses it. */
async function press(page, name) {
  await ready(page)
  for (let tabs = 0; !name.test(await focused(page)); tabs++) {
    if (tabs > 150) throw new Error(`Tab never reaches ${name}`)
    await page.keyboard.press('Tab')
  }
  await page.keyboard.press('Enter')
}

async function escape(page) {
  await ready(page)
  await page.keyboard.press('Escape')
}

describe('by keyboard alone', () => {
  it('a turn is played, and the focus is never lost', async () => {
    const { page, server } = await newPhone({ hasTouch: false })
    const focusIs = (text) => expect.poll(() => focused(page)).toMatch(text)
    await page.goto(server.url)
    await press(page, /^Block campaign/)
    await focusIs(/^Block campaign$/)
    await press(page, /^Start game/)
    await focusIs(/^Blue's turn$/)
    expect(await page.title()).toBe('Blue vs Red · Adjutant')

    await press(page, /^Buy$/)
    await focusIs(/^Blue buys$/)
    await press(page, /^Whole block/)
    await press(page, /^Add Heavy Armor/)
    expect(await page.getByRole('alert').innerText()).toContain('This costs 12 PP')
    await press(page, /^Rule: /)
    await focusIs(/^Rules$/)
    await escape(page)
    await focusIs(/^Rule: /)
    await escape(page)
    await focusIs(/^Buy$/)

    await press(page, /^Capture$/)
    await press(page, /Red's Port/)
    await focusIs(/^Red's Port/)
    await press(page, /^Capture Red's Port$/)
    await expect
      .poll(() => page.locator('.notices[role=status]').innerText())
      .toContain('Blue captured')
    await focusIs(/^Capture$/)
    // The order was left on the pad, so the turn does not end unasked.
    await press(page, /^Review and end turn$/)
    await focusIs(/^Blue collects$/)
    await press(page, /^Collect 12 and end turn$/)
    await readsTurn(page, 'Red', 1)
    await focusIs(/end turn$/)
  })
})
