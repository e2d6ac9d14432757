import { tapOnMap } from './support/map'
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

const add = (unit, count = 1) => Array(count).fill(new RegExp(`^Add ${unit},`))

function collect(amount) {
  tap(`Collect ${amount} and end turn`)
  recorded(new RegExp(`collected ${amount} `))
}

function reviewAndCollect(amount) {
  tap('Review and end turn')
  collect(amount)
}

function captureBySearch(query, place) {
  tap('Capture', 'List')
  type('Find a territory', query)
  tap(new RegExp(`^${place} `))
}

describe('Global 1940', () => {
  it("plays two rounds with the source's own examples, within the tap budgets", () => {
    budgeted('start Global 1940', startGlobal, () =>
      reads('Axis 6 needs 6 more', 'Allies 14 need 2 more'),
    )

    cy.log('**Germany loots Paris for 10 of its 17**')
    budgeted(
      'buy five units',
      () => tap('Buy', ...add('Tank', 2), ...add('Infantry', 3), 'Buy for 21 IPC'),
      () => treasuryIs('Germany', 9),
    )
    setByHand(/^France's cash/, 17)
    tap('Capture')
    tapOnMap('france')
    tap(/^Details/)
    reads(
      'Loots 10 IPC France 17 → 7, Germany 9 → 19',
      'Factory 0 → 20 damage',
      'Income +4',
      'Axis 6 → 7',
    )
    tap('Capture France')
    reads('Took France Paris')
    tap('Capture', 'List', /^Finland/, /^Details/)
    reads('Joins without a fight')
    tap('Enter Finland')
    const raid = () => {
      tap('Bomb', /^United Kingdom/)
      tapIn('Damage to the factory', '3')
      tapIn('Damage to the air base', '5')
      tap('Record bombing raid')
    }
    budgeted('record a raid on two buildings', raid, () =>
      recorded(/Germany bombed United Kingdom/),
    )
    tap('Buy', ...add('Infantry'), 'Change the order', 'Log')
    reads('Germany changed the order after combat')
    tap('Table', /^Convoys/)
    reads('Germany 2 tanks 4 infantry', '11 territories Show +36', 'Trade with the Soviets')
    tap('Collect 46 and end turn')
    treasuryIs('Germany', 62)

    cy.log('**Italy drafts while the Soviet Union plays**')
    tap(/^Italy .*\+10$/, 'Plan the next purchase', ...add('Infantry', 2), 'Keep the draft')
    treasuryIs('Italy', 10)
    budgeted(
      'end a turn of Global 1940',
      () => collect(37),
      () => reads("Japan's turn"),
    )

    cy.log('**China has only 4 to lose**')
    setByHand(/^China's cash/, 4)
    captureBySearch('chongking', 'Szechwan')
    tap(/^Details/)
    reads('Loots 4 IPC China 4 → 0, Japan 26 → 30', 'China −6: The Burma Road')
    tap('Capture Szechwan')
    collect(37)
    collect(52)
    collect(11)

    cy.log('**Britain cannot spend 55 in Calcutta**')
    tap('Buy', ...add('Fighter', 3), ...add('Tank', 3), ...add('Transport'), /^Where it is built/)
    reads('55 IPC to spend 0 LEFT')
    control('Move 3 fighters').select('All 3 to India')
    reads('India would spend more than 40 IPC on units this turn.')
    control('Record anyway').should('exist')
    control('Move 3 tanks').select('Wherever it fits')
    tap('Buy for 55 IPC', /^Convoys/)
    reads('India 3 fighters')
    tap('Convoy losses: one more', 'Convoy losses: one more', 'Collect 58 and end turn')
    treasuryIs('Britain', 58)

    tap(/end turn$/)
    reads('This order is not paid for yet 2 infantry')
    tap('Close', 'Buy')
    reads('You drafted this earlier: 2 infantry')
    tap('Buy for 6 IPC', /end turn$/, /^A clear Mediterranean/, 'Collect 15 and end turn')

    cy.log('**France builds a camp in Algeria**')
    treasuryIs('France', 7)
    tap('Build', /^Training camp/, /^Algeria/, 'Build training camp')
    collect(15)

    cy.log('**Round 2**')
    reads("Germany's turn", 'Round 2')
    tap('Repair', '11 to build a unit')
    reads('Builds 1 of 10')
    tap(
      'Repair 11',
      /^Convoys/,
      'Soviet Union AT PEACE',
      'Soviet Union AT WAR',
      'Close',
      'Capture',
      /^Baltic States/,
      /^Details/,
    )
    reads('War: Germany and Soviet Union', 'Germany −5: Trade with the Soviets')
    tap('Capture Baltic States')
    collect(42)
    treasuryIs('Germany', 93)
    reviewAndCollect(36)
    collect(37)
    tap(/^Convoys/, 'Japan AT PEACE', 'Collect 77 and end turn')
    collect(11)
    tap('Repair', '2 to reopen', 'Repair 2')
    captureBySearch('paris', 'France')
    tap(/^Details/)
    reads('Loots 10 IPC', 'Goes back to France', 'France places 12 IPC of free units')
    tap('Liberate France')
    reviewAndCollect(60)
    budgeted(
      'end a turn that has a question',
      () => reviewAndCollect(15),
      () => reads("France's turn"),
    )

    treasuryIs('France', 17)
    tap('Buy', ...add('Infantry', 3), /^Where it is built/)
    control('Move 3 infantry').select('All 3 to Algeria')
    reads('Algeria Training camp: 3 of 3 slots 9 of 40 IPC spent')
    tap('Buy for 9 IPC')
    collect(19)

    reads("Germany's turn", 'Round 3 · saved')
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
    tap(/^Convoys/, /^Trade with America/, /^Trade with America/, 'Close')
    captureBySearch('fic', 'French Indo China')
    tap('Capture French Indo China')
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
      tap(`Capture ${place}`)
    }
    reads('Axis wins outright', 'Axis 12 target reached')
    tap('Finish game', 'Record the result', 'Home')
    reads('Axis won outright')
  })

  it('takes over a game under way, and announces the Allies at 16', () => {
    tap(/^Axis & Allies/)
    tapIn('Allies', /^United States/)
    type(/^Played by/, 'Bo')
    type('Extra from a bid', '6')
    tap('Done', /^Already under way/, ...Array(4).fill('Round number: one more'), 'United States')
    type('Find a territory', 'rome')
    tap(/Southern Italy/, 'Britain', 'Save', 'Start game')
    reads("United States' turn", 'Bo · Round 5', 'Allies 15 need 1 more')
    treasuryIs('United States', 58)
    captureBySearch('frankfurt', 'Western Germany')
    tap('Capture Western Germany')
    reads('Allies win outright', 'Allies 16 target reached')
    tap(/^Convoys/)
    reads('United States may now declare war on Japan and Italy.')
  })
})
