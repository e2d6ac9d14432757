import {
  control,
  doesNotRead,
  endTurn,
  field,
  fieldSays,
  reads,
  reload,
  startGame,
  tap,
  tapIn,
  treasuryIs,
  type,
  unfold,
} from './support/player'
import { budgeted } from './support/tap-budgets'

describe('Victory: World War II', () => {
  it('plays a saved three-player scenario to its end', () => {
    tap(/^Victory/, 'Add player')
    type('Number of turns', '2')
    tap(/^Win on victory points/)
    type('Victory points to reach', '20')
    fieldSays('Victory points to reach', 'Nothing gives victory points yet')
    control('Start game').should('be.disabled')
    type('Points for each enemy city', '3')
    type('Points for each block eliminated', '1')
    unfold('Cash and cities')
    tap(/Red's Port/)
    type('Victory points, as an objective', '4')
    tap('Save', /^House rules/)
    unfold('Turns and income')
    tap(/^Roll for initiative/, 'Done')
    unfold('Saved scenarios')
    type('Save this scenario as', 'Three fords')
    tap('Save')
    reads('Saved Three fords')
    tap('Go back to the defaults')
    unfold('Saved scenarios')
    tap(/^Three fords 3 players · 15 cities · 2 turns/, /^Set-up checklist/)
    cy.get('dialog [type=checkbox]').should('have.length', 7).first().check()
    tap('Skip the rest', 'Start game')

    reads("Blue's turn", 'Turn 1', 'Production Move Combat Response Supply')
    tap('Buy', /^Whole block/, /^Add Armor/, 'Buy for 8 PP', 'Capture', /Red's Port/)
    reads('Victory points +7', 'Blue 0 → 7, Red 4 → 0')
    tap(
      /^Capture Red's Port/,
      'Losses',
      'Red lost a block: Infantry',
      /^Supply/,
      /^Blue's Outpost/,
      'Close',
    )
    reads('1 cut off')
    tap('Log')
    reads('Blue spent 8 PP')
    doesNotRead('Armor')
    tap('Table')
    endTurn()
    treasuryIs('Blue', 14)
    endTurn()
    endTurn()

    reads('Initiative for turn 2')
    tap('Roll for us')
    reads('has the initiative')
    cy.get('main svg[role=img]').should('have.length.at.least', 6)
    tap(/^Undo: /, /Green won it$/)
    for (const player of ['Green', 'Blue', 'Red']) {
      reads(`${player}'s turn`, 'Turn 2')
      endTurn()
    }
    reads('Blue wins, 24 to 20', 'Turn 2 was the last')
    tap('Finish game', 'Record the result', 'Score')
    reads('VICTORY POINTS 20 to win Blue 8 Red 0 Green 0')
    cy.get('[aria-label="Running total by turn"] polyline').should('have.length', 3)
    tap('Home')
    reads('Blue won, 24 to 20')
  })

  it('takes two taps for a quiet turn of two, and announces an outright win', () => {
    tap(/^Victory/, /^Win by enemy cities/)
    type('Enemy cities to hold', '1')
    tap('Start game')
    budgeted(
      'play a quiet turn of two',
      () => [endTurn(), endTurn()],
      () => reads("Blue's turn", 'Turn 2'),
    )
    tap('Capture', /Red's Outpost/, /^Capture Red's Outpost/)
    reads('Blue wins outright', 'The target of enemy cities is reached.')
  })
})

describe('the firing order', () => {
  const firesNow = (text) => cy.get('[aria-label="Firing now"] h2').should('contain', text)
  const next = (steps) => tap(...Array(steps).fill('Next to fire'))

  it('walks a battle with bombers, flak and an overstack, across a reload', () => {
    startGame()
    budgeted(
      'see the firing order',
      () => tap('Battle'),
      () => reads('1 Jet Fighter Elite 2 Heavy Armor Elite 3 Fighter 4 Bombers', '17 Engineer'),
    )
    control('Start firing').should('be.disabled')
    tap('Red: Infantry', 'Red: Heavy Armor', 'Blue', 'Blue: Armor')
    tap('Air', 'Blue: Dive Bomber', 'Blue: Heavy Bomber')
    reads(
      'RED DEFENDS BLUE ATTACKS 1 Red Heavy Armor Elite 2 Blue Bombers 2 types at once',
      'Red answers with flak at once 3 Blue Armor G3 here 4 Red Infantry',
    )
    tap('Whole order')
    reads('1 Jet Fighter Elite 2 Heavy Armor Elite', 'Supply does not fire.')
    tap('Terrain: Clear', 'Town', 'Done')
    reads('Armor G2 here')

    tap('Start firing')
    firesNow('Heavy Armor')
    next(1)
    reads(
      'All at once: Dive Bomber and Heavy Bomber Roll one die for each point of strength.',
      'Flak from the army: Heavy Armor and Infantry',
    )
    tap('Odds and dice')
    reads('can hit only the attacking Dive Bomber and Heavy Bomber.')
    tap('Dive Bomber firepower: 6')
    control(/^Roll/, 'This step’s dice').should('be.disabled')
    for (let step = 0; step < 4; step++) tap('Heavy Bomber strength: one fewer')
    tap('Dive Bomber strength: one fewer', 'Roll 3 dice')
    reads('3 hits')
    cy.get('.dice svg').should('have.length', 3)
    tap('Infantry firepower: 1', 'Heavy Armor firepower: 1')
    tapIn('Flak', 'Roll 8 dice')
    cy.get('.dice svg').should('have.length', 11)

    reload()
    firesNow('Bombers')
    cy.get('.dice svg').should('have.length', 11)
    next(4)
    reads('Combat turn 2 of 3', 'Roll 3 dice')
    next(7)
    reads('3 combat turns are over: the attacker retreats')
    for (let block = 0; block < 3; block++) tapIn('Red', 'Army units: one more')
    for (let block = 0; block < 2; block++) tapIn('Red', 'Air units: one more')
    reads('Army: limit 2', '1 army unit must retreat', 'Air: limit 1', '1 air unit has no base')
    tap(/^Note the losses/, 'Blue lost a block: Dive Bomber', 'Red lost a block: Infantry')
    tap('Done', 'New battle')
    control('Start firing').should('be.disabled')
    tap('Score')
    reads("Blue's Dive Bomber 1 eliminated × 8", "Red's Infantry 1 eliminated × 4")
  })

  it('keeps its players when the turn passes, and lets them be changed', () => {
    startGame()
    tap('Battle', 'Red: Infantry', 'Table')
    endTurn()
    tap('Battle')
    reads('RED DEFENDS BLUE ATTACKS')
    tap('Change who attacks and defends')
    tapIn('Attacker', 'Red')
    tap('Done')
    reads('BLUE DEFENDS RED ATTACKS')
  })

  it('works without a game, marks a block Elite, and keeps its place when a type drops out', () => {
    cy.visit('/#/aide')
    tap('Defender: Armor', 'Defender: Infantry', 'Attacker', 'Attacker: Infantry', 'Elite')
    tapIn('Attacker: Infantry', 'All Elite')
    tap('Done')
    reads('1 Attacker Infantry Elite 2 Defender Armor')
    tap('Start firing', 'Next to fire')
    firesNow('Armor')
    tap('Add or remove blocks', 'Defender: Armor', 'Keep firing')
    reads('Combat turn 1 of 3', 'DEFENDER FIRES Infantry')
    tap('End battle', 'Go back one step')
    reads('DEFENDER FIRES Infantry')
  })
})

describe('stacking', () => {
  it('marks the hexside that is over its limit', () => {
    cy.visit('/#/hex')
    tap('3 Forest', '2 + Coast', 'Army units crossing: one more', 'Ships crossing: one more')
    reads('ARMY 3 NAVY 2 AIR 0 HEXSIDE 1', 'Within the limits')
    tap('Ships crossing: one more')
    reads('Hexside, ships: limit 1 1 too many', '1 too many for one hexside')
    doesNotRead('Hexside: limit 1 1 too many')
  })
})

describe('house rules', () => {
  it('show in the preview, the hex check and the reference, from when they are changed', () => {
    tap(/^Block campaign/, /^House rules/)
    unfold('Capturing and bombing')
    type('Loot limit', '4')
    reads('Default: 10')
    unfold('Buildings')
    type('Damage that deactivates a facility', '9')
    fieldSays(
      'Damage that deactivates a facility',
      'must be deactivated (9) before it is destroyed (8)',
    )
    tap('Default: 4', 'Done', 'Start game', 'Capture', /Red's Capital/)
    reads('Loots 4 PP')

    tap('Close', 'More', /^House rules 1 rule changed/)
    unfold('Stacking and basing')
    type('Forest: hex limit', '1')
    tap('Change 1 rule', 'Stacking', /^1 Forest/, 'Army units: one more', 'Army units: one more')
    reads('Army: limit 1', '1 army unit too many')
    tap('Rules')
    reads('Your house rules Loot limit 10 → 4 Forest: hex limit 3 → 1', 'loots 4 PP', 'Forest 1 1')
    tap('Close', 'Log')
    reads('House rule: Forest: hex limit, 3 → 1')
    tap('Undo', 'Stacking')
    reads('Army: limit 3')
  })

  it('are named, passed on as a file, and used again', () => {
    tap(/^Unit Points/, /^House rules/)
    type('Draw margin, % of the limit', '5')
    unfold('Saved house rules')
    type('Save these rules as', 'Club')
    cy.window().then((page) => void (page.navigator.share = cy.stub().as('share').resolves()))
    tap('Save', 'Send as a file', 'Delete Club', 'Go back to the standard rules')
    field('Draw margin, % of the limit').should('have.value', '10')

    const pick = (contents) =>
      cy.get('[type=file]').selectFile({ contents: Cypress.Buffer.from(contents) }, { force: true })
    cy.get('@share')
      .its('firstCall.args.0.files.0')
      .then((file) => file.text())
      .then((text) => {
        pick(text.slice(0, 50))
        reads('That file is cut off')
        pick(text)
      })
    reads('Now using Club', 'Club 1 change')
    tap('Done', 'Start game')
    tap(/^What it would take/)
    reads('A lead under 75 is a draw.')
  })
})
