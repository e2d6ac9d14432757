import {
  control,
  doesNotRead,
  reads,
  recorded,
  reload,
  setByHand,
  startGlobal,
  tap,
  tapIn,
  treasuryIs,
  type,
} from './support/player'
import { budgeted } from './support/tap-budgets'

const more = (unit, count) => Array(count).fill(`${unit}: one more`)

function collect(amount) {
  const label = `Collect ${amount} and end turn`
  budgeted(
    'end a turn that has questions',
    () => tap(label, label),
    () => recorded(new RegExp(`collected ${amount} `)),
  )
}

function captureBySearch(query, place) {
  tap('Capture')
  type('Find a place', query)
  tap(new RegExp(`^\\S+ ${place} `))
}

describe('Global 1940', () => {
  it("plays two rounds with the source's own examples, within the tap budgets", () => {
    budgeted('start a game', startGlobal, () => reads('Axis 6 of 12', 'Allies 14 of 16'))

    cy.log('**Germany loots Paris for 10 of its 17**')
    budgeted(
      'buy five units',
      () => tap('Buy', ...more('Tank', 2), ...more('Infantry', 3), 'Buy for 21 IPC'),
      () => treasuryIs('Germany', 9),
    )
    setByHand(/^Treasury of France/, 17)
    const capture = () => {
      tap('Capture', /France Paris/)
      reads(
        'Loots 10 IPC France 17 → 7, Germany 9 → 19',
        'Factory 0 → 20 damage',
        'Income +4',
        'Axis 6 → 7',
      )
      tap('Capture, and pick another')
    }
    budgeted('capture a likely place', capture, () => reads('Taken this turn: France'))
    tap(/Finland/)
    reads('Joins in peace')
    tap('Capture')
    const raid = () => {
      tap('Raid', /United Kingdom/)
      tapIn('Damage to the factory', '3')
      tapIn('Damage to the air base', '5')
      tap('Record raid')
    }
    budgeted('record a raid on two buildings', raid, () =>
      recorded(/Germany raided United Kingdom/),
    )
    tap('Buy', 'Infantry: one more', 'Change the order', 'Log')
    reads('Correction: Germany changed the order after combat')
    tap('Table', /end turn$/)
    reads('Germany 2 × Tank, 4 × Infantry', 'Land: 11 places List +36', 'Trade with the Soviets')
    tap('Collect 46 and end turn')
    treasuryIs('Germany', 62)

    cy.log('**Italy drafts while the Soviet Union plays**')
    tap(/Italy \+10/, 'Draft the next order', ...more('Infantry', 2), 'Keep the draft')
    treasuryIs('Italy', 10)
    collect(37)

    cy.log('**China has only 4 to lose**')
    setByHand(/^Treasury of China/, 4)
    captureBySearch('chongking', 'Szechwan')
    reads('Loots 4 IPC China 4 → 0, Japan 26 → 30', 'China −6: The Burma Road')
    tap('Capture')
    collect(37)
    collect(52)
    collect(11)

    cy.log('**Britain cannot spend 55 in Calcutta**')
    tap(
      'Buy',
      ...more('Fighter', 3),
      ...more('Tank', 3),
      'Transport: one more',
      'Where it is built',
    )
    reads('0 IPC left')
    control('Move 3 × Fighter').select('All 3 to India')
    reads('India would spend more than 40 IPC on units this turn.')
    control('Record anyway').should('exist')
    control('Move 3 × Tank').select('Wherever it fits')
    tap('Buy for 55 IPC', /end turn$/)
    reads('India 3 × Fighter')
    tap('Convoy losses: one more', 'Convoy losses: one more', 'Collect 58 and end turn')
    treasuryIs('Britain', 58)

    tap(/end turn$/)
    reads('Drafted but not bought 2 × Infantry')
    tap('Close', 'Buy')
    reads('Drafted earlier: 2 × Infantry')
    tap('Buy for 6 IPC', /end turn$/, /^A clear Mediterranean/, 'Collect 15 and end turn')

    cy.log('**France builds a camp in Algeria**')
    treasuryIs('France', 7)
    tap('Build')
    tapIn('Algeria', /^Training camp/)
    tap('Build training camp')
    collect(15)

    cy.log('**Round 2**')
    reads('Round 2 · Germany to play')
    tap('Repair', '11 to build a unit')
    reads('Builds 1 of 10')
    tap(
      'Repair 11',
      /end turn$/,
      'Soviet Union',
      'Soviet Union',
      'Close',
      'Capture',
      /Baltic States/,
    )
    reads('War: Germany and Soviet Union', 'Germany −5: Trade with the Soviets')
    tap('Capture')
    collect(42)
    treasuryIs('Germany', 93)
    collect(36)
    collect(37)
    tap(/end turn$/, 'Japan', 'Collect 77 and end turn')
    collect(11)
    tap('Repair', '2 to functional', 'Repair 2')
    captureBySearch('paris', 'France')
    reads('Loots 10 IPC', 'Goes back to France', 'France places 12 IPC of free units')
    tap('Capture')
    collect(60)
    collect(15)

    treasuryIs('France', 17)
    tap('Buy', ...more('Infantry', 3), 'Where it is built')
    control('Move 3 × Infantry').select('All 3 to Algeria')
    reads('Algeria Training camp 3 of 3 31 of 40 left')
    tap('Buy for 9 IPC')
    collect(19)

    reads('Round 3 · Germany to play · saved')
    cy.location('hash').should('not.include', 'sheet')
    reload()
    const treasuries = {
      Germany: 83,
      'Soviet Union': 110,
      Japan: 104,
      'United States': 181,
      China: 22,
      Britain: 126,
      Italy: 34,
      France: 27,
    }
    for (const [power, amount] of Object.entries(treasuries)) treasuryIs(power, amount)
    tap('Score')
    reads('Japan Chongqing, Harbin, Tokyo 3', 'France Paris 1')
    cy.get('.chart tbody').first().invoke('text').should('equal', 'Axis687Allies141213')
  })

  it('does not let a switch that was put back undo a later capture', () => {
    startGlobal()
    collect(40)
    collect(37)
    tap(/end turn$/, /^Trade with America/, /^Trade with America/, 'Close')
    captureBySearch('fic', 'French Indo China')
    tap('Capture')
    collect(28)
    treasuryIs('Japan', 54)
  })

  it('announces the Axis at 12 victory cities', () => {
    startGlobal()
    const cities = {
      paris: 'France',
      kiev: 'Ukraine',
      leningrad: 'Novgorod',
      stalingrad: 'Volgograd',
      calcutta: 'India',
      chongqing: 'Szechwan',
    }
    for (const [city, place] of Object.entries(cities)) {
      doesNotRead('wins')
      captureBySearch(city, place)
      tap('Capture')
    }
    reads('Axis wins outright', 'Axis 12 of 12')
    tap('Finish game', 'Record the result', 'Home')
    reads('Axis won outright')
  })

  it('takes over a game under way, and announces the Allies at 16', () => {
    tap(/^Global 1940/, /United States Allies/)
    type(/^Played by/, 'Bo')
    type(/^Bid/, '6')
    tap('Done', /^Already under way/, ...more('Round number', 4), 'United States')
    type('Find a place', 'rome')
    tap(/Southern Italy/, 'Britain', 'Save', 'Start game')
    reads('Round 5 · United States to play', 'Bo · to play', 'Allies 15 of 16')
    treasuryIs('United States', 58)
    captureBySearch('frankfurt', 'Western Germany')
    tap('Capture')
    reads('Allies win outright', 'Allies 16 of 16')
    tap(/end turn$/)
    reads('United States may now declare war on Japan and Italy.')
  })
})
