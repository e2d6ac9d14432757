import {
  doesNotRead,
  field,
  reads,
  reload,
  startGame,
  tap,
  tapIn,
  type,
  unfold,
} from './support/player'

describe('the odds', () => {
  it('of a land battle follow the units, the order of loss and the options, across a reload', () => {
    tap('Odds', 'Attacker: Infantry: one more', 'Defender: Infantry: one more')
    reads('25% Attacker wins', '62.5% Defender holds', 'Both are wiped out 12.5%')
    tap('Clear both sides')
    for (const side of ['Attacker', 'Defender']) type(`${side}: Tank`, '1')
    tap('Attacker: Strategic Bomber: one more', 'Defender: Fighter: one more')
    reads('Takes the place Needs a land unit left 8.2%')
    unfold('Attacker: order of loss')
    tap(/^Tank: later/)
    reads('Strategic Bomber, Tank')
    doesNotRead('left 8.2%')
    tap('Most rounds: one more')
    reload()
    field('Attacker: Tank').should('have.value', '1')
    reads('Strategic Bomber, Tank', 'Both still stand')
  })

  it('drop a long sum when the input changes, and refuse more than 300 units', () => {
    tap('Odds', 'Sea')
    for (const unit of ['Submarine', 'Fighter', 'Battleship'])
      for (const side of ['Attacker', 'Defender']) type(`${side}: ${unit}`, '90')
    reads('Working it out')
    tap('Clear both sides', 'Attacker: Submarine: one more', 'Defender: Destroyer: one more')
    reads('40% Attacker wins')
    type('Defender: Destroyer', '301')
    reads('more than 300 units')
  })

  it('in a game use its powers, its damage and its prices', () => {
    tap(/^Global 1940/, 'Start game', 'Raid', /United Kingdom/)
    tapIn('Damage to the factory', '4')
    tap('Record raid', /^House rules/)
    unfold('Unit costs')
    type(/^Infantry/, '4')
    tap(/^(Change|Apply|Record)/, 'Odds', 'Germany: Infantry: one more')
    cy.get('select').last().select('France')
    tap('France: Infantry: one more')
    reads('25% Germany wins', 'Takes France', 'Germany loses on average 3 IPC')
    tap('Raid')
    cy.get('select').last().select('United Kingdom · Factory at 4')
    tap('Strategic bombers: one more', 'Strategic bombers: one more')
    reads('96.1% stops the factory', '12.9 more damage on average')
  })

  it('of a raid show in its sheet as bombers are added', () => {
    startGame()
    tap('Raid', /Red's Port/, 'Odds, or roll here', 'Strategic bombers: one more')
    reads('69.4% deactivates or worse', '13.9% destroys it')
    tap('Tactical bombers: one more')
    tap('We rolled', 'Odds, or roll here')
    reads('54.8% destroys it')
  })
})
