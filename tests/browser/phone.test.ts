import { describe, expect, it } from 'vitest'
import { tap } from '../../scripts/lib/tour/guide.js'
import { tour } from '../../scripts/lib/tour/tour.js'
import { textOf, usePhones } from '../support/phone'

const newPhone = usePhones()

async function startGame({ page, server }) {
  await page.goto(server.url)
  await tap(page, /^Block campaign/)
  await tap(page, 'Start game')
  await expect.poll(() => textOf(page)).toContain('Blue to play · saved')
}

/** Runs in the page. */
function layoutFaults() {
  const front = [...document.querySelectorAll('#app, dialog[open]')].at(-1)
  const name = (element) => element.getAttribute('aria-label') ?? element.textContent.slice(0, 30)
  const small = [...front.querySelectorAll('button, a, input, select')].filter((control) => {
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect()
    return width > 0 && Math.min(width, height) < 43.5
  })
  const wide = [document.documentElement, ...front.querySelectorAll('.body, .dock, header')].filter(
    (box) => box.scrollWidth > box.clientWidth,
  )
  return [
    ...small.map((each) => `small: ${name(each)}`),
    ...wide.map((each) => `wide: ${name(each)}`),
  ]
}

describe('on a phone', () => {
  it('fits every screen into 320 px, with targets of 44 px', async () => {
    const { page, server } = await newPhone({ viewport: { width: 320, height: 640 } })
    await page.goto(server.url)
    const faults = []
    await tour(page, async (stop) => {
      await page.locator('html:not([data-shielded])').waitFor()
      faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${stop}, ${fault}`))
    })
    expect(faults).toEqual([])
  })

  it('holds a wake lock in a game only, and only while the setting is on', async () => {
    const phone = await newPhone()
    const { page } = phone
    await page.addInitScript(() => {
      window.locks = 0
      navigator.wakeLock.request = async () => {
        window.locks++
        return Object.assign(new EventTarget(), { release: async () => void window.locks-- })
      }
    })
    const locks = () => page.evaluate(() => window.locks)
    await startGame(phone)
    await expect.poll(locks).toBe(1)
    await tap(page, 'Home')
    await expect.poll(locks).toBe(0)
    for (const name of ['Settings', /^Keep the screen awake/, 'Home', 'Continue', /end turn$/])
      await tap(page, name)
    expect(await locks()).toBe(0)
  })

  it('does not say saved, or move on, when the write fails', async () => {
    const phone = await newPhone()
    const { page } = phone
    await startGame(phone)
    await page.evaluate(() => {
      const { add } = IDBObjectStore.prototype
      IDBObjectStore.prototype.add = () => {
        IDBObjectStore.prototype.add = add
        throw new DOMException('Full', 'QuotaExceededError')
      }
    })
    await tap(page, /end turn$/)
    await expect.poll(() => textOf(page)).toContain('Blue to play · not saved')
    await tap(page, /end turn$/)
    await expect.poll(() => textOf(page)).toMatch(/Red to play · saved.*Blue \+10 20/)
  })

  it("shows one tab's entries in another", async () => {
    const phone = await newPhone()
    await startGame(phone)
    const second = await phone.context.newPage()
    await second.goto(phone.page.url())
    await tap(second, /end turn$/)
    await expect.poll(() => textOf(phone.page)).toContain('Red to play')
  })
})
