import { tapOnMap } from './support/map'
import { endTurn, reads, recorded, startGlobal, tap, type } from './support/player'
import { budgeted } from './support/tap-budgets'

// The tap budgets that no whole game passes through.

const FILL = 'Fill with infantry'
const add = (...units) => units.map((unit) => new RegExp(`^Add ${unit},`))

function capture(...territories) {
  tap('Capture')
  tapOnMap(...territories.map(Cypress._.kebabCase))
  tap(territories.length > 1 ? `Capture ${territories.length} territories` : /^(Capture|Retake) ./)
  for (const territory of territories) recorded(new RegExp(territory))
}

/** Paris holds out and the Burma Road stays open, so that France and China have a choice to buy from. */
const ROUND = [
  {
    whose: "Germany's",
    order: [...add('Tank', 'Tank', 'Artillery'), FILL],
    cost: 28,
    takes: ['Normandy Bordeaux', 'Southern France', 'Yugoslavia', 'Bulgaria', 'Greece', 'Finland'],
  },
  { whose: "Soviet Union's", order: [...add('Artillery'), '+5 Artillery', FILL], cost: 36 },
  {
    whose: "Japan's",
    order: [...add('Transport', 'Transport'), FILL],
    cost: 26,
    takes: ['Chahar', 'Anhwe', 'Hunan', 'Kweichow', 'French Indo China'],
  },
  {
    whose: "United States'",
    order: add('Carrier', 'Fighter', 'Fighter', 'Destroyer', 'Destroyer'),
    cost: 52,
  },
  { whose: "China's", order: [...add('Artillery'), FILL], cost: 10, takes: ['Kweichow'] },
  {
    whose: "Britain's",
    order: [...add('Fighter', 'Fighter', 'Tank'), FILL],
    cost: 53,
    takes: ['Ethiopia', 'Persia'],
  },
  {
    whose: "Italy's",
    order: [...add('Artillery'), FILL],
    cost: 10,
    takes: ['Alexandria', 'Tunisia'],
  },
  { whose: "France's", order: [...add('Artillery'), FILL], cost: 19 },
]

describe('the taps that it takes', () => {
  it('to start Victory', () => {
    budgeted(
      'start Victory',
      () => tap(/^Victory/, 'Start game'),
      () => reads("Blue's turn", 'Turn 1'),
    )
  })

  it('to capture four neighbours, and one more', () => {
    startGlobal()
    budgeted(
      'capture four neighbouring territories',
      () => capture('Normandy Bordeaux', 'France', 'Southern France', 'Yugoslavia'),
      () => reads('Collect 51 and end turn'),
    )
    budgeted(
      'capture a territory',
      () => capture('Greece'),
      () => recorded(/Germany captured Greece$/),
    )
  })

  it('to play a round of Global 1940, with 16 captures', () => {
    expect(ROUND.flatMap(({ takes = [] }) => takes)).to.have.length(16)
    startGlobal()
    const play = () => {
      for (const { whose, order, cost, takes } of ROUND) {
        reads(`${whose} turn`, 'Round 1')
        tap('Buy', ...order, `Buy for ${cost} IPC`)
        recorded(/bought \d+ [^,]+, \d+ /)
        if (takes) capture(...takes)
        endTurn()
      }
    }
    budgeted('play a round of Global 1940', play, () => reads("Germany's turn", 'Round 2'))
  })

  it('to start a battle between two known people, with their usual armies', () => {
    tap('Tools', 'Armies')
    for (const army of ['Patrol', 'Warband']) {
      tap('Add army', 'Type it unit by unit')
      type('Army name', army)
      type('Unit name', 'Levy')
      type('Cost', '1000')
      tap('Save army')
    }
    tap('Home')
    tap(/^Unit Points/)
    type(/^Player 1/, 'Ada')
    type(/^Player 2/, 'Bo')
    tap('Start game', 'Add army', /^Patrol/, 'Add army', /^Warband/, 'Confirm', 'Home')
    const start = () => tap(/^Unit Points/, 'Ada', 'Bo', 'Start game')
    budgeted('start a battle between two known people', start, () =>
      reads("Ada's army", "Bo's army", 'Levy', '1,000 points', 'Ada needs 100 more to win'),
    )
  })
})
