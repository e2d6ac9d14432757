import { describe, expect, it } from 'vitest'
import { ready, tap } from '../../scripts/lib/tour/guide.js'
import { LEGS } from '../../scripts/lib/tour/tour.js'
import { VISITS } from '../../scripts/lib/tour/visits.js'
import { destinationAt } from '../support/destinations'
import { readsTurn, taps, textOf, usePhones } from '../support/phone'

const newPhone = usePhones()

/** One visit to Home, and then no server and no HTTP cache to fall back on. */
async function visitOnce({ page, context, server }) {
  await page.goto(server.url)
  await expect.poll(() => textOf(page), { timeout: 60_000 }).toContain('Ready to work offline')
  await server.stop()
  await expect(fetch(server.url)).rejects.toThrow()
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache')
}

describe('with the server gone', () => {
  it.each(Object.keys(LEGS))(
    'reloads under a sub-path, and opens screens never visited: %s',
    async (leg) => {
      const phone = await newPhone({ base: '/club/games/adjutant/' })
      const { page } = phone
      const requested = new Set()
      phone.context.on('request', (request) => requested.add(request.url()))
      await visitOnce(phone)
      await page.reload()
      const visited = []
      await LEGS[leg](page, async () => {
        await ready(page)
        visited.push(destinationAt(page.url()))
      })
      const fonts = await page.evaluate(() => [...document.fonts].map(({ status }) => status))
      const foreign = [...requested].filter((url) => !url.startsWith(phone.server.url))
      expect([fonts, foreign, phone.errors]).toEqual([['loaded'], [], []])
      expect(
        VISITS[leg].filter((each) => !visited.includes(each)),
        'missed',
      ).toEqual([])
    },
  )

  it('draws the pictures, the pieces and the map', async () => {
    const phone = await newPhone({ base: '/club/games/adjutant/' })
    const { page, context } = phone
    await visitOnce(phone)
    const failed = []
    context.on('requestfailed', (request) => failed.push(request.url()))
    /** Something matches, and each that does has a drawing with a width. */
    const areDrawn = (selector) =>
      expect
        .poll(() =>
          page.locator(selector).evaluateAll((all) => {
            const widths = all.map((each) => each.naturalWidth ?? each.getBBox().width)
            return widths.length > 0 && Math.min(...widths) > 0
          }),
        )
        .toBe(true)
    await page.reload()
    await areDrawn('main img')
    await taps(page, /^Axis & Allies/, 'Start game', 'Buy')
    await areDrawn('dialog[open] use')
    await taps(page, 'Close', 'Territories')
    await areDrawn('.world-map [data-place]')
    expect([failed, phone.errors]).toEqual([[], []])
  })

  it('plays on from the first visit, across a reload in mid-game', async () => {
    const phone = await newPhone()
    const { page } = phone
    await visitOnce(phone)
    for (const name of [/^Block campaign/, 'Start game', /end turn$/]) await tap(page, name)
    await readsTurn(page, 'Red', 1)
    await page.reload()
    for (const name of ['Capture', /^Blue's Capital/, /^Capture Blue/, 'Collect 13 and end turn'])
      await tap(page, name)
    await readsTurn(page, 'Blue', 2, /· saved.* 10 PP .*Red CASH 33 INCOME \+13/)
    expect(phone.errors).toEqual([])
  })
})
