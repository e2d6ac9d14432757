import { describe, expect, it } from 'vitest'
import { tap } from '../../scripts/lib/tour/guide.js'
import { startGame, usePhones } from '../support/phone'

const newPhone = usePhones()

describe('on a phone', () => {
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
