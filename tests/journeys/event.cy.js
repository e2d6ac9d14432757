import { levelLot } from '../../scripts/lib/tour/readiness.js'
import { control, doesNotRead, reads, reload, tap, type } from './support/player'

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy']

const closed = () => cy.get('dialog[open]').should('not.exist')
const openTable = (number) => tap(new RegExp(`^Table ${number}`, 'i'))

function keyIn(number, first, second, button = 'Record the result') {
  openTable(number)
  for (const [at, total] of [first, second].entries())
    cy.get('dialog input').eq(at).type(`{selectAll}${total}`, { delay: 0 })
  tap(button)
  closed()
}

function copyCode(alias) {
  cy.window().then((page) => {
    const keep = (text) => (page.copied = text)
    page.copied = undefined
    page.document.addEventListener('copy', ({ target }) => keep(target.value), { once: true })
    page.document.execCommand = () => keep(page.document.querySelector('body > textarea').value)
    page.navigator.clipboard.writeText = async (text) => keep(text)
    page.navigator.clipboard.write = async ([item]) =>
      keep(await (await item.getType('text/plain')).text())
  })
  tap('Copy it as text')
  cy.window()
    .its('copied')
    .should('match', /^ADJUTANT/)
    .then((code) => cy.wrap(code).as(alias, { type: 'static' }))
}

const paste = (alias, change = (code) => code) =>
  cy.get(`@${alias}`).then((code) => type('Or paste the code', change(code)))
const openEvent = () => tap('Home', 'Tools', 'Events', /^Club day/)

/** The lot then leaves the players in their order. */
const fixLot = () => cy.window().then(levelLot)

describe('an event', () => {
  it('takes nine players through three rounds, with a bye, a drop-out, a scan and a correction', () => {
    tap('Tools', 'Events', 'New event')
    type('Point limit', '1000')
    type('Rounds', '3')
    tap('Create the event')
    closed()
    tap('Add players')
    cy.get('textarea').type(NAMES.join('\n'), { delay: 0 })
    tap('Add 9 players')
    closed()
    fixLot()
    tap('Pair round 1')
    reads('Ivy has the bye', '2:15:00')
    tap('Start the clock')
    reads('Last turn at')
    reload()
    reads('2:14:', 'Last turn at')

    // Table 1 is played on a phone that does not have the event, which deleting it for a while stands in for.
    openTable(1)
    tap(/^Show the table's code/)
    copyCode('table')
    tap('Close', 'Players', /^Delete the event/)
    reads('No events yet')
    tap('Home', 'Join a table')
    paste('table')
    reads("Ada's army", "Bo's army", '1,000 points')
    tap('Bonus')
    type('Unit Points', '400')
    tap(/^Add/)
    closed()
    tap('Finish game', 'Record the result')
    reads('Show this to the organiser')
    copyCode('result')
    tap('Home', 'Tools', 'Events', 'Restore', /^Club day/, 'Scan a result')
    paste('result', (code) => code.slice(0, -9))
    reads('cut short or damaged')
    paste('result')
    reads('Ada 400 – 0 Bo')
    tap('Record the result')
    closed()
    keyIn(2, 500, 200)
    keyIn(3, 300, 500)
    keyIn(4, 450, 400)

    keyIn(1, 350, 0, 'Correct the result')
    tap('Standings')
    reads('1 Ada W +350 5 2 Cy W +300 5 3 Flo W +200 5 4 Ivy W', '5 Gus D +50 3')
    tap(/^Undo/)
    reads('1 Ada W +400 5')
    tap('Redo')
    reads('1 Ada W +350 5')
    tap('Pair round 2')
    reads('Bo has the bye')

    tap('Scan a result')
    paste('result')
    reads('already has a different result: Ada 350 – 0 Bo', 'It is for round 1')
    tap('Keep the recorded one')
    for (const table of [1, 2, 3, 4]) keyIn(table, 600, 400)
    tap('Players', /^Hal/, /^Drop out/)
    closed()
    tap('Pair round 3')
    tap('Home', 'Back to Club day')
    reads('0 of 4 results in')
    for (const text of ['Hal', 'has the bye', 'Rematch']) doesNotRead(text)
    for (const table of [1, 2, 3, 4]) keyIn(table, 600, 400)
    control('Add round 4').should('be.enabled')
    reads('ALL ROUNDS ARE PLAYED Ada wins')

    openEvent()
    tap('Standings')
    reads('1 Ada W W W +750 15', 'Hal Dropped out D W +150 8')
    tap(/^3 /)
    reads('Ahead of Ivy on margin: +200 against +0')
  })
})
