import {
  control,
  doesNotRead,
  field,
  reads,
  recorded,
  reload,
  startGame,
  startGlobal,
  tap,
  tapIn,
  type,
  unfold,
} from './support/player'

const add = (unit) => tap(new RegExp(`^Add ${unit},`))

function enter(side, counts) {
  tap(new RegExp(`^${side} `))
  for (const [unit, count] of Object.entries(counts)) {
    add(unit)
    if (count > 1) type(`${side}: ${unit}`, String(count))
  }
}

describe('the odds', () => {
  it('of a land battle follow the units, the order of loss and the options, across a reload', () => {
    cy.visit('/#/odds')
    for (const side of ['Attacker', 'Defender']) enter(side, { Infantry: 1 })
    reads('25% Attacker wins', '62.5% Defender holds', 'Both wiped out 12.5%')
    tap('Clear both sides')
    enter('Attacker', { Tank: 1, 'Strategic Bomber': 1 })
    enter('Defender', { Tank: 1, Fighter: 1 })
    reads('Captures the territory A land unit must survive. 8.2%')
    unfold('Attacker: order of loss')
    tap(/^Tank: later/)
    reads('Strategic Bomber, Tank')
    doesNotRead('survive. 8.2%')
    tap('Retreat after round: one more')
    reload()
    control(/^Add Tank, hits on 3, 1 so far/).should('exist')
    reads('Strategic Bomber, Tank', 'The attacker retreats after one round.')
  })

  it('count with the keys for the unit that was touched last', () => {
    cy.visit('/#/odds')
    tap('+10 Infantry', '+5 Infantry')
    field('Attacker: Infantry').should('have.value', '15')
    add('Artillery')
    tap('+5 Artillery', '−1 Artillery')
    reads('Attacker 15 Infantry 5 Artillery')
  })

  it('drop a long sum when the input changes, and refuse more than 300 units', () => {
    cy.visit('/#/odds')
    tap('Sea')
    for (const side of ['Attacker', 'Defender'])
      enter(side, { Submarine: 90, Fighter: 90, Battleship: 90 })
    reads('Working it out')
    tap('Clear both sides')
    enter('Attacker', { Submarine: 1 })
    enter('Defender', { Destroyer: 1 })
    reads('40% Attacker wins')
    type('Defender: Destroyer', '301')
    reads('more than 300 units')
  })

  it('in a game use its powers and its prices, and lead on to the capture', () => {
    startGlobal()
    tap('More', /^House rules/)
    unfold('Unit costs')
    type(/^Infantry/, '4')
    tap(/^(Change|Apply|Record)/, 'Odds')
    control('Who defends').select('France')
    for (const side of ['Germany', 'France']) enter(side, { Infantry: 1 })
    reads('25% Germany wins', 'Captures France', 'Germany loses on average 3 IPC')
    tap('Record capture', 'Capture')
    recorded(/France/)
    control('Who defends').should('have.value', '')
  })

  it('of a raid in a game start from the damage on the board', () => {
    startGlobal()
    tap('Bomb', 'List', /^United Kingdom/)
    tapIn('Damage to the factory', '4')
    tap(/^Record/, 'Odds', 'Bombing')
    control('Target').select('United Kingdom · Factory, 4 damage')
    tap('Strategic bombers: one more', 'Strategic bombers: one more')
    reads('96.1% stops the factory', '12.9 more damage on average')
  })

  it('of a raid show in its sheet as bombers are added', () => {
    startGame()
    tap('Bomb', /Red's Port/, 'Odds and dice', 'Strategic bombers: one more')
    reads('69.4% deactivates or worse', '13.9% destroys it')
    tap('Tactical bombers: one more')
    tap('We rolled', 'Odds and dice')
    reads('54.8% destroys it')
  })
})
