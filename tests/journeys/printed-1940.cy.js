import { hasColour, tapOnMap } from './support/map'
import {
  control,
  doesNotRead,
  reads,
  recorded,
  reload,
  tap,
  treasuryIs,
  type,
} from './support/player'
import { budgeted } from './support/tap-budgets'

const add = (unit, count = 1) => Array(count).fill(new RegExp(`^Add ${unit},`))

function buy(...keys) {
  tap('Buy', ...keys, /^Buy for/)
}

function collect(amount, asks = false) {
  if (asks) tap('Review and end turn')
  tap(`Collect ${amount} and end turn`)
  recorded(new RegExp(`collected ${amount} `))
}

function capture(...places) {
  tap('Capture')
  tapOnMap(...places)
  tap(/^(Capture|Retake) ./)
}

function findToCapture(place) {
  tap('Capture', 'List')
  type('Find a territory', place)
  tap(new RegExp(`^${place} `), /^Details/)
}

describe('the printed 1940 games', () => {
  it('plays two rounds of Global within the tap budgets, in which Paris falls and is freed', () => {
    budgeted(
      'start printed Global',
      () => tap('Global as printed', 'Start game'),
      () => reads("Germany's turn", 'Axis 3 of 8', 'Axis 2 of 6', 'Allies 0 of 3'),
    )

    const round = () => {
      buy(...add('Tank', 2), 'Fill with infantry')
      capture('france', 'normandy-bordeaux', 'yugoslavia')
      collect(48)
      buy(...add('Artillery'), 'Fill with infantry')
      collect(37)
      buy(...add('Transport', 2), ...add('Tank', 2))
      capture('hunan', 'yunnan')
      collect(38)
      buy(...add('Carrier'), ...add('Fighter', 2), ...add('Destroyer', 2))
      collect(52)
      buy('Fill with infantry')
      capture('yunnan')
      collect(17)
      buy(...add('Fighter'), 'Fill with infantry', /^Buy for/, 'Fill with infantry')
      collect(50)
      buy(...add('Transport'), ...add('Infantry'))
      capture('southern-france')
      collect(13, true)
      buy(...add('Fighter'))
      collect(10)
      reads("France's turn", 'capital lost')
      tap('End turn')
    }
    budgeted('play a round of printed Global', round, () => reads("Germany's turn", 'Round 2'))
    treasuryIs('Germany', 67)
    treasuryIs('France', 0)
    treasuryIs('Britain', '33/19')

    cy.log('**Paris is a minor complex now, and cannot be upgraded by Germany**')
    tap('Build', 'List', /^Naval base/, /^Naval base/, /^France/)
    reads('Major complex Only at home')
    tap('Close')
    collect(48)
    collect(37)
    collect(37)
    collect(52)
    collect(17)

    cy.log('**Britain keeps Normandy until it frees Paris**')
    budgeted(
      'buy for both British economies',
      () => buy(...add('Tank', 2), /^Buy for/, ...add('Tank', 2)),
      () => reads('UK Europe 2 tanks', 'UK Pacific 2 tanks'),
    )
    findToCapture('Normandy Bordeaux')
    reads('UK Europe keeps it for now', 'UK Europe 33 → 35')
    tap('Capture Normandy Bordeaux')
    findToCapture('France')
    reads(
      'Normandy Bordeaux: Goes back to France',
      'France regains its capital',
      'France places 12 IPC of free units',
    )
    doesNotRead('Loots')
    tap('Liberate France')
    budgeted(
      'end Britain’s turn for both economies',
      () => collect(50),
      () => reads("Italy's turn"),
    )
    collect(13, true)
    collect(10)
    collect(16)

    reads("Germany's turn", 'Round 3 · saved')
    reload()
    treasuryIs('Britain', '54/24')
    treasuryIs('France', 16)
    tap('Territories')
    hasColour('normandy-bordeaux', 'blue')
  })

  it('counts down to the win in Pacific', () => {
    tap('Pacific as printed', 'Start game')
    for (const place of ['Kwangtung', 'Philippines', 'Hawaiian Islands', 'India']) {
      findToCapture(place)
      tap(`Capture ${place}`)
    }
    tap('Yes, 30 IPC for the USA')
    treasuryIs('United States', 47)
    reads('Axis will have won if that still stands after 5 more turns.')
    for (const next of ["United States' turn", "China's turn", "Britain's turn", "ANZAC's turn"]) {
      tap(/end turn$/i)
      reads(next)
    }
    reads('after the next turn of ANZAC')
    tap(/end turn$/i)
    reads('Axis wins outright', 'The victory-city target in the Pacific is reached.')
    tap('Finish game', 'Record the result', 'Home')
    reads('Axis won outright')
  })

  it('takes a capital in Europe in three taps, and then lets its power buy nothing', () => {
    tap('Europe as printed', 'Start game')
    budgeted(
      'take a capital',
      () => capture('france'),
      () => treasuryIs('Germany', 47),
    )
    tap(/^France /, 'Plan the next purchase')
    reads('France has not held its capital since the turn began')
    control('Keep the draft').should('exist')
  })
})
