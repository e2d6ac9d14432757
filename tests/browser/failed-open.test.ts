import { describe, it } from 'vitest'
import { reads, readsTurn, startGame, taps, usePhones } from '../support/phone'

const newPhone = usePhones()

describe('a database that would not open', () => {
  it('is opened again by Try again, in a game and on Home, with no reload', async () => {
    const phone = await newPhone({ serviceWorkers: 'block' })
    const { page } = phone
    await startGame(phone)
    await page.addInitScript(() => {
      const { open } = IDBFactory.prototype
      IDBFactory.prototype.open = function (...given) {
        if (window.isMended) return open.apply(this, given)
        const request = { error: new DOMException('Connection lost', 'UnknownError') }
        setTimeout(() => request.onerror({ target: request, preventDefault: () => undefined }))
        return request
      }
    })
    const mend = () => page.evaluate(() => (window.isMended = true))
    await page.reload()
    await reads(page, 'Your games could not be opened')
    await mend()
    await taps(page, 'Try again')
    await readsTurn(page, 'Blue', 1)

    await taps(page, 'Home')
    await page.waitForURL(/#\/$/)
    await page.reload()
    await reads(page, 'your games cannot be listed')
    await Promise.all([page.waitForEvent('load'), taps(page, 'Reload')])
    await reads(page, 'your games cannot be listed')
    await mend()
    await taps(page, 'Try again', 'Continue')
    await readsTurn(page, 'Blue', 1)
  })
})

describe('a screen that could not be loaded', () => {
  it.each([
    ['from Home', '', 'Reload'],
    ['as the first screen', '#/about', 'Try again'],
  ])('has a button to reload, %s', async (_, hash, button) => {
    const { page, server } = await newPhone({ serviceWorkers: 'block' })
    await page.route('**/screens-*.js', (route) => route.abort())
    // The app has just used up its own reload.
    await page.addInitScript(() => sessionStorage.setItem('adjutant.reloaded-at', Date.now()))
    await page.goto(server.url + hash)
    if (!hash) await page.getByRole('link', { name: 'About' }).click()
    await reads(page, 'That screen could not be loaded')
    await page.unrouteAll()
    await Promise.all([page.waitForEvent('load'), taps(page, button)])
    await reads(page, /^About/)
  })
})
