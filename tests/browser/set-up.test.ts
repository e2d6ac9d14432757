import { describe, expect, it } from 'vitest'
import { press, tap } from '../../scripts/lib/tour/guide.js'
import { reads, taps, usePhones } from '../support/phone'

const newPhone = usePhones()

const field = (page, name) => page.getByRole('textbox', { name, exact: true })
const shows = (page, name) => expect.poll(() => field(page, name).inputValue())

async function setUp(ruleset) {
  const { page, server } = await newPhone()
  await page.goto(`${server.url}#/new/${ruleset}`)
  await reads(page, 'Start game')
  return page
}

describe('the set-up', () => {
  it('changes colours, teams, cash and length with no typing', async () => {
    const page = await setUp('block-campaign')
    await taps(page, "Change Red's colour", 'Black', 'Add player')
    await tap(page, 'A', 'Team of Red')
    await shows(page, 'Game name').toBe('Blue and Red vs Black')
    await reads(page, '10 PP and 5 cities each')
    await press(page.getByText('Cash and cities'))
    await taps(page, "Raise: Blue's starting PP", 'Lower: Turns', 'Raise: Army budget, PP')
    await reads(page, /A lead under 9 is a draw.* Blue: 11 PP and 5 cities · Black: 10 PP/)
    await taps(page, 'Start game')
    await reads(page, /turn 1 of 9/i)
  })

  it('steps to a round number, stops at the limit, and mends a slip', async () => {
    const page = await setUp('block-campaign')
    await field(page, 'Army budget, PP').fill('25')
    await taps(page, 'Lower: Army budget, PP')
    await shows(page, 'Army budget, PP').toBe('20')
    await taps(page, 'Lower: Army budget, PP', 'Lower: Army budget, PP')
    await shows(page, 'Army budget, PP').toBe('1')
    expect(await page.getByRole('button', { name: 'Lower: Army budget' }).isDisabled()).toBe(true)
    await field(page, 'Turns').fill('x')
    await taps(page, 'Raise: Turns')
    await shows(page, 'Turns').toBe('11')
  })

  it('takes a usual point limit in one tap, and drops it in another', async () => {
    const page = await setUp('unit-points')
    await taps(page, '1,500')
    await reads(page, 'A lead under 150 is a draw.')
    await shows(page, 'Point limit').toBe('1500')
    await taps(page, '1,500')
    await shows(page, 'Point limit').toBe('')
  })

  it('opens a power from its roundel, and shows its bid there', async () => {
    const page = await setUp('global-1940')
    await taps(page, /^Italy/, 'Raise: Extra from a bid', 'Done')
    await reads(page, 'Italy 11 1 bid')
  })
})
