import { model, rosterXml, unit, upgrade, zipped } from '../support/roster-files'
import { control, doesNotRead, reads, ready, reload, tap, tapIn, type } from './support/player'
import { budgeted } from './support/tap-budgets'

const ROSZ = zipped({
  'Ashen Host.ros': rosterXml('1.15', [
    model('Ash Warden', 130, { W: 3 }),
    unit(
      'Cinder Guard',
      0,
      {},
      model('Guard', 175, { number: 10, W: 1 }),
      upgrade('Mule', 35, { HP: 3 }),
    ),
    unit(
      'Kiln Tanks',
      0,
      {},
      model('Kiln Tank', 300, { number: 2, HP: 3 }),
      model('Furnace Tank', 165, { HP: 3 }),
    ),
    model('Colossus', 690, { HP: 6 }),
  ]),
})

const PASTED = `Marsh Court (1500 points)

Heron Queen - 250
10x Reed Squad - 65
10x Reed Squad - 70
Mire Barge - 1,100
Will-o'-the-wisp`

function paste(text) {
  ready()
  cy.get('textarea').then(($area) => {
    const page = $area[0].ownerDocument.defaultView
    const clipboardData = new page.DataTransfer()
    clipboardData.setData('text', text)
    $area[0].dispatchEvent(new page.ClipboardEvent('paste', { clipboardData, bubbles: true }))
  })
}

function pick(contents, fileName, options = {}) {
  const target = options.action ? 'textarea' : 'input[type=file]'
  cy.get(target).selectFile(
    { contents: Cypress.Buffer.from(contents), fileName },
    { force: true, ...options },
  )
}

function bonus(side, sign, points, label) {
  tap('Bonus')
  tapIn('For', side)
  tapIn('Bonus or penalty', sign)
  type('Unit Points', String(points))
  type('What for (optional)', label)
  tap(`Add ${sign.toLowerCase()}`)
}

function totalsAre(blue, red) {
  cy.get('.verdict')
    .last()
    .find('.total .figure')
    .should(($totals) => {
      expect([...$totals].map(({ innerText }) => innerText)).to.eql([blue, red].map(String))
    })
}

function startBattle() {
  tap(/^Unit Points/, 'Start game')
  reads('Quick score')
}

describe('a Unit Points battle', () => {
  it('goes from two lists, through the four special cases, to a score sheet', () => {
    budgeted('start a Unit Points battle', startBattle, () => totalsAre(0, 0))
    tap('Add army')
    pick(ROSZ, 'host.rosz')
    reads(
      '5 units add up to 1,495',
      'The list says 1,495',
      'Mule Vehicle · 3 Hull Points Split from the unit',
    )
    tap('Use for Blue', 'Add army')
    paste(PASTED)
    reads('4 units add up to 1,485', 'The list says 1,500', 'Line 7: it has no cost.')
    tap("Make a unit of Will-o'-the-wisp")
    type('Cost', '15')
    reads('5 units add up to 1,500')
    reload()
    tap('Use for Red')
    reads('Limit 1,500 points?')
    tap('Confirm')

    cy.log('combined squads')
    tap(/^Reed Squad #1/, /^Combine squads/, /^Reed Squad #2/, 'Combine')
    reads('135 pts · half at 10 of 20 lost')
    budgeted(
      'mark a unit half strength',
      () => tapIn('2 × Reed Squad, combined', 'Half'),
      () => totalsAre(67, 0),
    )
    budgeted(
      'mark a unit destroyed',
      () => tapIn('Heron Queen', 'Dead'),
      () => totalsAre(317, 0),
    )
    reads('Red needs 168 more to draw: kill Cinder Guard')

    cy.log('combat squads')
    tap("Blue's army", /^Cinder Guard/, /^Combat squads/)
    tapIn('Cinder Guard, combat squad B', 'Half')
    totalsAre(317, 43)

    cy.log('a squadron, and an abandoned vehicle')
    tap(/^Kiln Tanks/)
    for (let hit = 0; hit < 3; hit++) tapIn('1. Kiln Tank', 'Hull Points lost: one more')
    reads('1 of 3 vehicles lost (465 pts)')
    tapIn('3. Furnace Tank', /^Abandoned/)
    reads('1 of 2 vehicles lost: half of 300 pts')
    tap('Done')
    tapIn('Furnace Tank, vehicle 3, abandoned', 'Half')
    totalsAre(317, 275)

    cy.log('counting, and falling back')
    tap(/^Ash Warden/, 'Wounds lost: one more')
    reads('1 of 3 Wounds lost (130 pts)')
    tap('Falling back', 'Done')
    totalsAre(317, 405)

    bonus('Blue', 'Bonus', 237, 'Held the ford')
    reads('Draw so far Blue leads by 149', 'Blue needs 1 more to win')
    bonus('Red', 'Penalty', 1, 'Late')
    reads('Blue is winning by 150', 'Exactly on the line')
    bonus('Blue', 'Bonus', 1, 'Painted')
    reads('Blue is winning by 151')
    doesNotRead('Exactly on the line')

    tap('Finish game', 'Record the result')
    cy.location('hash').should('not.include', 'sheet')
    reload()
    reads(
      'Blue wins by 151',
      'A lead under 150 is a draw.',
      'Blue 1 unit killed 1 at half strength',
      'Heron Queen +250',
      'Ash Warden Falling back: all 130 pts +130',
      'Mire Barge Above half strength (1,100 pts) 0',
    )
    cy.window().then((page) => {
      cy.stub(page, 'print').as('print')
      page.navigator.share = cy.stub().as('share').resolves()
    })
    tap('Print', 'Share as text')
    cy.get('@print').should('have.been.calledOnce')
    cy.get('@share')
      .its('firstCall.args.0.text')
      .should('include', 'Blue won, 555 to 404')
      .and('include', '−1  Late')
  })

  it('warns of a list over the limit until that is settled, and never blocks', () => {
    startBattle()
    tap('Add army')
    paste('Host\nWarden - 1,500\nColossus - 495')
    reads('This list is 495 points over the limit of 1,500. You can still raise the limit.')
    tap('Use for Blue', 'Change')
    type('Point limit', '1500')
    tap('Confirm')
    reads('Blue is 495 points over the limit 1,995 in a 1,500-point game')
    tap('Armies')
    reads('Blue is 495 points over the limit', '1,995 of 1,500 pts')
    tap('Add army')
    paste('Court\nQueen - 1,000\nBarge - 501')
    reads('This list is 1 point over the limit of 1,500. You can still use it.')
    tap('Use for Red', 'Score', "Blue's army", /^Colossus/, 'Remove')
    reads('Red is 1 point over the limit')
    doesNotRead('Blue is 495')
    tap('Finish game')
    control('Record the result').should('be.enabled')
    tap(/^Red is 1 point over/)
    type('Point limit', '1501')
    tap('Change the limit')
    reads('Record the result')
    doesNotRead('over the limit')
  })

  it('calls a conceded game a win, and not an outright one', () => {
    startBattle()
    tap('Finish game', 'Confirm', 'Blue concedes', 'Record the result')
    cy.get('.verdict h2').should('have.text', 'Red wins')
    reads('Red wins Blue conceded.')
  })

  it('is scored from paper with no army', () => {
    startBattle()
    tap('Quick score', '1', '8', '5', 'Half', '9', '0')
    control('Dead').dblclick()
    totalsAre(0, 182)
    tap("Red's army", '3', '5', 'Dead', '7', 'Half', 'Undo')
    totalsAre(35, 182)
    tap('Close', 'Finish game')
    control('Record the result').should('be.disabled')
    tap('Change')
    type('Point limit', '1000')
    tap('Confirm', 'Record the result')
    reads('Red wins', '185-point unit Half strength: half of 185 pts, rounded down +92')
  })

  it('keeps armies in a library, whose edits reach no game', () => {
    tap('Tools', 'Armies', 'Add army')
    pick('%PDF-1.4', 'list.rosz', { action: 'drag-drop' })
    reads('That is a PDF.')
    tap('Type it unit by unit')
    type('Army name', 'Patrol')
    type('Unit name', 'Levy')
    type('Cost', '175')
    type('Models', '11')
    tap('Add this unit')
    type('Unit name', 'Sword')
    type('Cost', '25')
    tap('Save army')
    reads('Patrol 2 units · 200 pts')

    tap('Home')
    startBattle()
    tap('Add army', /^Patrol/)
    tap('Home', 'Tools', 'Armies', /^Patrol/, /^Levy/, 'Split')
    type('Unit name', 'Mule')
    type('Cost', '35')
    type('Models', '1')
    tap('Split it off', /^Levy/, 'Merge', /^Sword ·/)
    reads('Levy 10 models 165', 'Mule 1 model 35')
    tap(/^Mule/, 'Remove', 'Save army')
    reads('Patrol 1 unit · 165 pts')

    tap('Home', 'Continue', "Blue's army")
    reads('175 pts · half at 6 of 11 lost', 'Sword')
    doesNotRead('Mule')
  })
})
