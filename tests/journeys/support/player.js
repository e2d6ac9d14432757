// What a player can do: find a control by what it says, tap it, type, and read.

import { lowerGuard, settle, stored } from '../../../scripts/lib/tour/readiness.js'

const tidy = (text) => text.replace(/\s+/g, ' ').trim()
const textOf = (element) => tidy(element.innerText)
const fits = (text, wanted) => (typeof wanted === 'string' ? text === wanted : wanted.test(text))

/** The topmost sheet, or else the screen. */
const front = (page) => [...page.querySelectorAll('#app, dialog[open]')].at(-1)

Cypress.Commands.addQuery('named', (selector, name, group) => () => {
  const scope = group
    ? front(cy.$$('body')[0]).querySelector(`[aria-label="${group}"]`)
    : front(cy.$$('body')[0])
  const label = (element) =>
    element.getAttribute('aria-label') ?? textOf(element.labels?.[0] ?? element)
  const all = [...(scope?.querySelectorAll(selector) ?? [])]
  return Cypress.$(all.find((element) => fits(label(element), name)))
})

/** Waits until the last tap has had its effect, and lets the next one count wherever it lands. */
export const ready = () =>
  cy.window({ log: false }).then(async (page) => {
    await settle(page)
    lowerGuard(page)
  })

function find(selector, name, group) {
  ready()
  return cy.named(selector, name, group)
}

export const control = (name, group) => find('button, a, select, [type=radio]', name, group)
export const field = (label, group) => find('input', label, group)

export function tapIn(group, name) {
  control(name, group).click()
}

export function tap(...names) {
  for (const name of names) tapIn(undefined, name)
}

export function unfold(title) {
  find('summary', new RegExp(`^${title}`)).click()
}

export function type(label, text, group) {
  field(label, group).clear()
  if (text) field(label, group).type(text, { delay: 0, parseSpecialCharSequences: false })
}

export function reads(...texts) {
  cy.document().should((page) => {
    for (const text of texts) expect(textOf(front(page))).to.include(text)
  })
}

/** In any case, because a heading is shown in capitals. */
export function doesNotRead(text) {
  cy.document().should((page) =>
    expect(textOf(front(page)).toLowerCase()).not.to.include(text.toLowerCase()),
  )
}

/** It is the last entry, and no sheet is left to answer. */
export function recorded(entry) {
  cy.get('dialog[open]').should('not.exist')
  cy.get('header [aria-label^=Undo]').should('have.attr', 'aria-label').and('match', entry)
}

export function fieldSays(label, message, group) {
  field(label, group).should(($input) => {
    const note = $input[0].ownerDocument.getElementById($input.attr('aria-describedby'))
    expect($input.attr('aria-invalid')).to.equal('true')
    expect(note?.innerText).to.include(message)
  })
}

export function treasuryIs(player, amount) {
  cy.get('dialog[open]').should('not.exist')
  cy.get('main').should(($main) => {
    const card = $main
      .find('.treasury-card')
      .filter((_, each) => textOf(each.querySelector('h2')) === player)
    const row = $main
      .find('.waiting')
      .filter((_, each) => textOf(each.querySelector('.name')) === player)
    expect(textOf(card.add(row).find('.figure')[0]), `${player}'s treasury`).to.equal(
      String(amount),
    )
  })
}

/** Reloads once all that was shown is stored. */
export function reload() {
  ready()
  cy.window({ log: false }).then(stored)
  cy.reload()
}

export function goBack() {
  ready()
  cy.go('back')
}

export function startGame() {
  tap(/^Block campaign/, 'Start game')
  reads("Blue's turn", 'Turn 1')
}

export function startGlobal() {
  tap(/^Axis & Allies/, 'Start game')
  reads("Germany's turn", 'Round 1')
}

export function setByHand(number, value) {
  tap('More', 'Adjust', number)
  type('New number', String(value))
  tap('Set it')
}

/** The table's button opens a sheet first where something needs an answer. */
export function endTurn() {
  control(/end turn$/).then(($button) => {
    const asks = textOf($button[0]).startsWith('Review')
    tap(/end turn$/)
    if (asks) tap(/end turn$/)
  })
}

export const openSample = (name) => tap('Try a sample', `Sample: ${name}`)
