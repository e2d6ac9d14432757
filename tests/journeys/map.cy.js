import { dragMap, hasColour, isInView, map, spotOf, tapOnMap } from './support/map'
import {
  endTurn,
  field,
  reads,
  recorded,
  reload,
  startGame,
  startGlobal,
  tap,
  tapIn,
  type,
} from './support/player'

const [GERMAN, FRENCH, SOVIET] = ['slate', 'blue', 'red']

describe('the map', () => {
  it('captures four neighbours at once, and stays still meanwhile', () => {
    startGlobal()
    tap('Capture')
    map().then(([frame]) => {
      const before = spotOf(frame, 'france')
      const { top } = frame.getBoundingClientRect()
      tapOnMap('normandy-bordeaux', 'france', 'southern-france', 'switzerland')
      // The land pays 9, and attacking Switzerland loses the 5 for Swedish ore.
      reads('+4 income', '10 loot', '+1 victory city', 'strict neutral')
      map().should(() => {
        expect(spotOf(frame, 'france')).to.deep.equal(before)
        expect(frame.getBoundingClientRect().top).to.equal(top)
      })
    })
    tap('Capture 4 territories')
    recorded(/Normandy Bordeaux, France \(Paris\), Southern France,? and Switzerland/)
    tap('Territories')
    hasColour('france', GERMAN)
    map().find('[data-label=france]').should('contain.text', '20')
    tap(/^Undo/)
    hasColour('france', FRENCH)
    hasColour('normandy-bordeaux', FRENCH)
  })

  it('captures one, and says why it leaves out one of your own', () => {
    startGlobal()
    tap('Capture')
    tapOnMap('poland')
    reads('Poland is already on your side.')
    tapOnMap('yugoslavia')
    tap('Capture Yugoslavia')
    recorded(/Germany captured Yugoslavia$/)
  })

  it('shares its ticks with the list, and keeps them over a reload', () => {
    startGlobal()
    tap('Capture')
    tapOnMap('france', 'yugoslavia', 'bulgaria', 'bulgaria')
    tap('List')
    type('Find a territory', 'calcutta')
    tap(/^India/)
    reload()
    reads('not recorded yet', 'France, Paris', 'India, Calcutta')
    tap('Leave out India, Calcutta', /^Details/)
    reads('Loots 10 IPC', 'France: Factory 0 → 20 damage')
    tap('Capture 2 territories')
    recorded(/Germany captured France \(Paris\) and Yugoslavia$/)
  })

  it('corrects one capture of several', () => {
    startGlobal()
    tap('Capture')
    tapOnMap('france', 'normandy-bordeaux', 'yugoslavia')
    tap('Capture 3 territories')
    endTurn()
    tap('Log', /^Germany captured/, 'Edit')
    hasColour('normandy-bordeaux', GERMAN)
    tapOnMap('normandy-bordeaux', 'southern-france')
    tap('Preview the correction', 'Correct the game', 'Territories')
    hasColour('normandy-bordeaux', FRENCH)
    for (const id of ['france', 'southern-france', 'yugoslavia']) hasColour(id, GERMAN)
  })

  it('opens on the front of the power to play, and moves by dragging and by region', () => {
    startGlobal()
    tap('Territories')
    isInView('france')
    isInView('caucasus', false)
    dragMap(-170, 0)
    isInView('caucasus')
    cy.get('dialog[open]').should('not.exist')
    tap(/other regions/, 'Pacific')
    isInView('guam')
    tap('Table')
    endTurn()
    endTurn()
    tap('Capture')
    isInView('yunnan')
    isInView('chahar')
    isInView('france', false)
  })

  it('bombs a territory, and builds from where', () => {
    startGlobal()
    tap('Bomb')
    tapOnMap('united-kingdom')
    tapIn('Damage to the factory', '6')
    tap('Record bombing raid')
    recorded(/United Kingdom/)
    tap('Build')
    tapOnMap('holland-belgium')
    tap(/^Air base/, 'Build air base')
    recorded(/Holland Belgium/)
  })

  it('takes over a game with its damage, which is then repaired from the map', () => {
    tap(/^Axis & Allies/, /^Copy the board/)
    tap('Germany')
    tapOnMap('france', 'baltic-states', 'baltic-states')
    tap('Buildings and damage')
    tapOnMap('france')
    type('Damage to the factory', '14')
    tap('Save')
    hasColour('baltic-states', SOVIET)
    tap('Done')
    reads('France, Paris', 'Factory with 14 damage')
    tap('Start game')
    reads("Germany's turn")
    tap('Territories')
    tapOnMap('france')
    tap(/^Repair 5 to build a unit/)
    reads('Factory 14 → 9 damage', 'Pays 5 IPC')
    tap('Repair 5')
    recorded(/repaired/)
  })

  it('replays the war round by round', () => {
    startGlobal()
    tap('Capture')
    tapOnMap('france')
    tap('Capture France')
    for (let turn = 0; turn < 8; turn++) endTurn()
    tap('Capture')
    tapOnMap('southern-france')
    tap('Capture Southern France', 'Score')
    hasColour('southern-france', GERMAN)
    field('Round on the map').invoke('val', 1).trigger('input')
    hasColour('southern-france', FRENCH)
    cy.get('.replay [role=status]').should('contain.text', 'France (Paris)')
    field('Round on the map').invoke('val', 0).trigger('input')
    hasColour('france', FRENCH)
    tap('Replay the war')
    hasColour('southern-france', GERMAN)
    field('Round on the map').should('have.attr', 'aria-valuetext', 'Round 2')
  })

  it('gives a block game a list that takes several, and no map', () => {
    startGame()
    tap('Capture', /^Red's Port/, /^Red's Outpost/)
    cy.get('.world-map').should('not.exist')
    tap('Capture 2 cities')
    recorded(/Red's Port and Red's Outpost/)
  })
})
