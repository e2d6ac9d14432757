import { describe, expect, it } from 'vitest'
import { ready } from '../../scripts/lib/tour/guide.js'
import { reads, reload, taps, usePhones } from '../support/phone'

const newPhone = usePhones()

async function newGame() {
  const { page, server } = await newPhone({ serviceWorkers: 'block' })
  await page.goto(`${server.url}#/new/global-1940`)
  await taps(page, 'Start game')
  await reads(page, '· saved')
  return page
}

describe('convoy dice', () => {
  it('outlast Back and a reload, give way to a total set by hand, and are recorded', async () => {
    const page = await newGame()
    await taps(page, /^Convoys/, /^Work it out/, /^Sea zone 125/, 'Add a 2', 'Add a 5', 'Add a 2')
    await reads(page, 'At most 3: Norway 3')
    await reads(page, 'add up to 4. This zone costs at most 3.')
    await ready(page)
    await page.goBack()
    await reads(page, 'Your changes here are not recorded yet')
    await reload(page)
    await taps(page, /^Convoys/, ...Array(3).fill('Convoy losses: one fewer'))
    await reads(page, 'The dice cost 3 0 ')
    await taps(page, 'Add a 6')
    await reads(page, 'The dice cost 3 3 ')
    await page.getByRole('button', { name: 'Take back a 2' }).first().click()
    await reads(page, 'The dice cost 2 2 ')
    await taps(page, /^Collect \d+ and end turn/, /^Undo/, /^Convoys/)
    await reads(page, 'As rolled on the table 2 ')
  })

  it('are rolled for the units in the zone', async () => {
    const page = await newGame()
    await taps(page, /^Convoys/, /^Work it out/, /^Sea zone 125/, 'Roll for us')
    await taps(page, 'With 1 die each: one more', 'With 2 dice each: one more', 'Roll 3 dice')
    const faces = page.getByRole('button', { name: /^Take back/ })
    await expect.poll(() => faces.count()).toBe(3)
    const dice = await faces.evaluateAll((all) => all.map((each) => Number(each.ariaLabel.at(-1))))
    const rolled = dice.filter((die) => die <= 3).reduce((total, die) => total + die, 0)
    await reads(page, `The dice cost ${Math.min(rolled, 3)} `)
  })
})
