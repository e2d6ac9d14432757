import { describe, expect, it } from 'vitest'
import { tap } from '../../scripts/lib/tour/guide.js'
import { tour } from '../../scripts/lib/tour/tour.js'
import { startGame, usePhones } from '../support/phone'

const newPhone = usePhones()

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
})
