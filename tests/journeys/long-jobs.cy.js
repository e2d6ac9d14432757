import {
  endTurn,
  reads,
  recorded,
  setByHand,
  startGame,
  startGlobal,
  tap,
  treasuryIs,
  type,
} from './support/player'
import { budgeted } from './support/tap-budgets'

// The tap budgets that no whole game passes through.

function buy(order) {
  const units = Object.entries(order).flatMap(([unit, count]) => Array(count).fill(unit))
  tap('Buy', ...units.map((unit) => `${unit}: one more`), /^Buy for/)
}

function capture(...places) {
  tap('Capture')
  for (const place of places)
    tap(
      new RegExp(`^\\S+ ${place} `),
      place === places.at(-1) ? 'Capture' : 'Capture, and pick another',
    )
  recorded(new RegExp(places.at(-1)))
}

const ROUND = {
  Germany: [
    { Infantry: 2, Tank: 1 },
    'Normandy Bordeaux',
    'Yugoslavia',
    'Finland',
    'Bulgaria',
    'Greece',
    'Southern France',
  ],
  'Soviet Union': [{ Infantry: 1, Artillery: 1, Tank: 1 }],
  Japan: [{ Infantry: 2, Transport: 1 }, 'Chahar', 'Anhwe', 'Hunan', 'Yunnan', 'French Indo China'],
  'United States': [{ Fighter: 1, Destroyer: 1, Transport: 1 }],
  China: [{ Infantry: 3 }, 'Yunnan'],
  Britain: [{ Infantry: 2, Fighter: 1 }, 'Persia', 'Ethiopia'],
  Italy: [{ Infantry: 2, Artillery: 1 }, 'Alexandria', 'Tunisia'],
  France: [{ Infantry: 2, Artillery: 1 }],
}

describe('the taps that it takes', () => {
  it('to make a large purchase, and four captures', () => {
    startGlobal()
    setByHand(/^Treasury of Germany/, 40)
    budgeted(
      'buy 11 infantry and 1 artillery',
      () => buy({ Infantry: 11, Artillery: 1 }),
      () => treasuryIs('Germany', 3),
    )
    budgeted(
      'capture four neighbouring territories',
      () => capture('Normandy Bordeaux', 'Southern France', 'Yugoslavia', 'Bulgaria'),
      () => reads('Collect 48 and end turn'),
    )
  })

  it('to play a round of Global 1940, with 16 captures', () => {
    startGlobal()
    const play = () => {
      for (const [power, [order, ...places]] of Object.entries(ROUND)) {
        reads(`Round 1 · ${power} to play`)
        buy(order)
        if (places.length > 0) capture(...places)
        tap(/end turn$/, /end turn$/)
      }
    }
    budgeted('play a round of Global 1940', play, () => reads('Round 2 · Germany to play'))
  })

  it('to buy the same again, and to spend a bare sum', () => {
    const order = () => tap('Buy', /^Infantry: \+ Block/, /^Infantry: \+ Step/, 'Buy for 5 PP')
    startGame()
    order()
    endTurn()
    endTurn()
    treasuryIs('Blue', 15)
    budgeted('buy the same as last turn', order, () => treasuryIs('Blue', 10))
    budgeted(
      'spend a sum with no list',
      () => setByHand(/^Treasury of Blue/, 7),
      () => treasuryIs('Blue', 7),
    )
  })

  it('to start a battle between two known people, with their usual armies', () => {
    tap('Armies')
    for (const army of ['Patrol', 'Warband']) {
      tap('Add army', 'Type it unit by unit')
      type('Army name', army)
      type('Unit name', 'Levy')
      type('Cost', '1000')
      tap('Save army')
    }
    tap('Home')
    const start = () => {
      tap(/^Unit Points battle/)
      type(/^Player 1/, 'Ada')
      type(/^Player 2/, 'Bo')
      tap('Start game', 'Add army', /^Patrol/, 'Add army', /^Warband/, 'Confirm')
    }
    budgeted('start a battle between two known people', start, () =>
      reads("Ada's losses", "Bo's losses", 'Levy', 'under 100'),
    )
  })
})
