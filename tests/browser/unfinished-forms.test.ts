import { describe, expect, it } from 'vitest'
import { press, ready, tap } from '../../scripts/lib/tour/guide.js'
import { reads, reload, taps, textOf, usePhones } from '../support/phone'

const newPhone = usePhones()
const UNFINISHED = 'You left this unfinished'

async function open(route, ...names) {
  const { page, server } = await newPhone({ serviceWorkers: 'block' })
  await page.goto(`${server.url}#${route}`)
  await taps(page, ...names)
  return page
}

async function game(ruleset) {
  const page = await open(`/new/${ruleset}`, 'Start game')
  await reads(page, '· saved')
  return page
}

const sheet = (page) => page.locator('dialog[open]').last()
const field = (page, name) => page.getByRole('textbox', { name }).last()

async function closed(page) {
  await page.locator('dialog[open]').first().waitFor({ state: 'detached' })
  await ready(page)
}

async function show(page, query) {
  await ready(page)
  await page.goto(page.url().replace(/(\?.*)?$/, `?sheet=${query}`))
  await ready(page)
}

async function close(page) {
  await tap(page, 'Close')
  await closed(page)
}

describe('a half-filled form', () => {
  it.each([
    [
      'block-campaign',
      [
        ['add-place', 'Name'],
        ['edit-place&place=p1-port', 'Name'],
        ['rename-player&player=p1', 'Name'],
        ['set-number&number=treasury&player=p1', /^Note/],
        ['count&loss=destroyed', /^Note/],
      ],
    ],
    ['global-1940', [['played-by&player=italy', /^Played by/]]],
  ])('of %s outlasts a reload, says so, and can be cleared', async (ruleset, forms) => {
    const page = await game(ruleset)
    for (const [query, name] of forms) {
      await show(page, query)
      const untouched = await field(page, name).inputValue()
      await field(page, name).fill('Brest')
      await reload(page)
      await reads(page, UNFINISHED)
      expect(await field(page, name).inputValue()).toBe('Brest')
      await tap(page, 'Start over')
      expect(await field(page, name).inputValue()).toBe(untouched)
      await close(page)
    }
  })

  it('is still there after a link on a rule card', async () => {
    const page = await game('block-campaign')
    await taps(page, 'More', 'Build', /^Training camp/, /^Blue's South city/)
    await press(sheet(page).getByRole('button', { name: 'Rules' }))
    await taps(page, 'Change this rule')
    await reads(page, 'Changes apply from now on, and go in the log')
    await tap(page, 'Back')
    await reads(page, UNFINISHED)
    await taps(page, 'Build training camp')
    await reads(page, "Blue built the training camp in Blue's South city")
  })

  it('does not record a count that has been overtaken', async () => {
    const page = await game('block-campaign')
    await show(page, 'count&loss=destroyed')
    await tap(page, 'Infantry: one more')
    await reads(page, "Not recorded yet: Blue's Infantry 0 → 1")
    await close(page)
    for (let lost = 0; lost < 3; lost++) {
      await taps(page, 'Losses', /^Blue lost a block: Infantry/)
      await closed(page)
    }
    await show(page, 'count&loss=destroyed')
    await taps(page, 'Armor: one more', 'Record the count')
    await closed(page)
    await show(page, 'count&loss=destroyed')
    const count = (name) =>
      page.getByRole('group', { name, exact: true }).locator('output').innerText()
    expect([await count('Infantry'), await count('Armor')]).toEqual(['3', '1'])
  })

  it('is warned of at Collect, where it changes a recorded order', async () => {
    const page = await game('global-1940')
    await taps(page, /^Buy/, /^Add Tank/, /^Buy for/, 'Buy', /^Add Infantry/)
    await close(page)
    await tap(page, /end turn$/)
    await reads(page, 'Your change to the order is not confirmed 1 tank, 1 infantry')
  })
})

describe('the end of a turn, and of the game,', () => {
  it('warns of blocks that are drafted or counted and not recorded', async () => {
    const page = await game('block-campaign')
    await taps(page, /^Buy/, /^Add Infantry/)
    await close(page)
    await reads(page, 'You have not paid for your order yet')
    await show(page, 'count&loss=half')
    await tap(page, 'Armor: one more')
    await show(page, 'finish')
    await reads(
      page,
      'Half-strength survivors You started counting these, but have not recorded them.',
    )
  })
})

describe('a raid', () => {
  it('records what was entered for one building and rolled for another, also where all fell', async () => {
    const page = await game('block-campaign')
    await show(page, 'raid-place&place=p2-capital')
    await tap(page, '0', 'Damage to the factory')
    await tap(page, 'Odds and dice')
    await press(page.getByRole('button', { name: 'Strategic bombers: one more' }).last())
    await press(page.getByRole('button', { name: 'Roll', exact: true }).last())
    await taps(page, 'Record bombing raid')
    await closed(page)
    await taps(page, 'Log', /^Blue bombed/)
    await reads(page, /Factory stays at 0 damage.*Air base .* damage/)
  })
})

describe('a place that was added as neutral', () => {
  it('scores nothing for its real owner, and a conquest by hand is previewed', async () => {
    const page = await game('block-campaign')
    await show(page, 'add-place')
    await field(page, 'Name').fill('Mill')
    await tap(page, 'Add it')
    await closed(page)
    await tap(page, 'Cities')
    await press(page.locator('main').getByRole('button', { name: /Mill/ }))
    await tap(page, 'Edit')
    await tap(page, 'Red', 'Held by')
    await reads(page, 'Now held by Red')
    expect(await textOf(page)).not.toContain('Unit Points +')
    await show(page, 'edit-place&place=p1-port')
    await tap(page, 'Red', 'Held by')
    await reads(page, 'Unit Points +8')
  })
})

describe('a capture after the last turn', () => {
  it('says that the running total stays', async () => {
    const page = await game('victory')
    await show(page, 'set-number&number=round')
    await field(page, 'New number').fill('11')
    await tap(page, 'Set it')
    await closed(page)
    await show(page, 'capture-place&as=p1&place=p2-port')
    await reads(page, 'The running total stays as it is')
  })
})

describe('the set-up', () => {
  it("keeps a scenario's terms when its house rules go, and saves none with a wrong field", async () => {
    const page = await open('/new/block-campaign')
    await field(page, /^Turns/).fill('6')
    await field(page, /budget/).fill('120')
    // A changed rule would be counted between these two.
    await reads(page, 'House rules Set-up checklist')
    await show(page, 'house-rules&about=loot')
    await page.locator('[data-setting^=loot] input').fill('15')
    await tap(page, 'Go back to the standard rules')
    expect(await page.locator('[data-setting^=loot] input').inputValue()).toBe('10')
    await close(page)
    expect([
      await field(page, /^Turns/).inputValue(),
      await field(page, /budget/).inputValue(),
    ]).toEqual(['6', '120'])

    await field(page, /budget/).fill('12')
    await field(page, /budget/).fill('12o')
    await press(page.getByText('Saved scenarios'))
    await field(page, 'Save this scenario as').fill('Ours')
    await tap(page, 'Save')
    expect(await field(page, /budget/).evaluate((input) => input === document.activeElement)).toBe(
      true,
    )
    expect(await page.locator('.kept').count()).toBe(0)
    expect(await field(page, /budget/).inputValue()).toBe('12o')
    await reload(page)
    expect(await field(page, /budget/).inputValue()).toBe('120')
  })
})

describe('a game under way', () => {
  it('that is already won can be taken over, and says who has won', async () => {
    const page = await open('/new/global-1940', /^Already under way/)
    for (const city of ['Rome', 'Berlin']) {
      await page.getByLabel('Find a territory').fill(city)
      await press(page.locator('.searching').getByRole('button', { name: city }).first())
      await taps(page, 'Britain', 'Save')
      await closed(page)
    }
    await reads(page, 'Allies have already won')
    await tap(page, 'Start game')
    await reads(page, 'Allies win outright')
  })
})

describe('an army list', () => {
  const LIST = 'Captain - 130\n10x Tactical Squad - 185'

  it('that is typed outlasts the review, a reload and a look at the library', async () => {
    const page = await open('/armies', 'Add army')
    await field(page, /paste a list/).fill('Warboss - 90\n20x Boyz - 140')
    await taps(page, 'Read this list', 'Save army')
    await closed(page)
    await tap(page, 'Add army')
    await field(page, /paste a list/).fill(LIST)
    await taps(page, 'Read this list')
    await reads(page, 'Save army')
    await tap(page, 'Back')
    await reload(page)
    expect(await field(page, /paste a list/).inputValue()).toBe(LIST)
    await close(page)
    await tap(page, /230 pts/)
    await close(page)
    await taps(page, 'Add army', /^Go on with the last list/, 'Save army')
    await closed(page)
    await reads(page, /315 pts.*230 pts/)
  })

  it('that is typed unit by unit goes on where it was left', async () => {
    const page = await open('/armies', 'Add army', 'Type it unit by unit')
    await field(page, 'Unit').fill('Captain')
    await tap(page, 'Back')
    await tap(page, 'Type it unit by unit')
    expect(await field(page, 'Unit').inputValue()).toBe('Captain')
    await field(page, /^Cost/).fill('130')
    await page.keyboard.press('Enter')
    await tap(page, 'Back')
    await field(page, /paste a list/).fill(LIST)
    await tap(page, 'Read this list')
    await reads(page, 'Save army')
    await taps(page, 'Back', /^Go back to the previous list/, 'Save army')
    await closed(page)
    await reads(page, '1 unit · 130 pts')
  })
})

describe('the verdict calculator', () => {
  it('starts at 1,500 or the last limit, takes any score, and lends its limit to its card', async () => {
    const page = await open('/verdict')
    await field(page, /^Blue/).fill('649')
    await field(page, /^Red/).fill('500')
    await reads(page, /Draw/)
    await field(page, /^Red/).fill('-12.25')
    await reads(page, /661.25/)
    await field(page, 'Point limit').fill('2000')
    await tap(page, 'Rules')
    await reads(page, '10% of the 2,000-point limit')
    const other = await page.context().newPage()
    await other.goto(page.url().replace(/\?.*/, ''))
    expect(await field(other, 'Point limit').inputValue()).toBe('2000')
    await tap(other, /^Quick score/)
    await expect.poll(() => other.url()).toMatch(/new\/unit-points$/)
  })
})

describe('the firing order', () => {
  it('remembers firepower into the next battle, and not strength', async () => {
    const page = await open('/aide')
    const begin = async () => {
      await press(page.getByRole('button', { name: /Infantry/ }).first())
      await press(page.locator('.dock .primary'))
      await tap(page, 'Odds and dice')
    }
    const ratings = async () => [
      ...(await page.locator('.volley output').allInnerTexts()),
      await page.locator('.volley [aria-pressed=true]').getAttribute('aria-label'),
    ]
    await begin()
    await taps(page, /strength: one fewer/, 'Infantry firepower: 1')
    await expect.poll(ratings).toEqual(['3', 'Infantry firepower: 1'])
    await taps(page, 'Add or remove blocks', 'New battle')
    await begin()
    await expect.poll(ratings).toEqual(['4', 'Infantry firepower: 1'])
  })
})

describe('an order that is not paid for', () => {
  const UNPAID = 'You have not paid for your order yet'

  it('holds up the end of any turn, until it is discarded', async () => {
    const page = await game('block-campaign')
    await taps(page, /end turn$/, 'Losses', 'Blue lost a block: Armor', 'Buy', /^Add Infantry/)
    await close(page)
    await reads(page, `${UNPAID} Review and end turn`)
    await taps(page, 'Discard the order')
    await reads(page, 'More Collect 10 and end turn')
    await page.getByRole('status').getByRole('button', { name: 'Undo' }).click()
    await reads(page, `${UNPAID} Review and end turn`)
  })

  it('is no peek when its owner comes back to it, and starts a sum at its own price', async () => {
    const page = await game('block-campaign')
    await taps(page, 'Buy', /^Add Armor/, 'Close', 'Buy', /^Just spend/, 'Buy for 2 PP', 'Log')
    await reads(page, 'Blue spent 2 PP')
    expect(await textOf(page)).not.toContain('looked')
  })
})

it('drops a battle as its turn ends, and has it again if that is undone', async () => {
  const page = await game('victory')
  await taps(page, 'Battle', 'Red: Armor', 'Start firing', 'Table', /end turn$/, 'Battle')
  await reads(page, 'Start firing')
  await taps(page, /^Undo: /)
  await reads(page, 'Next to fire')
})
