import { beforeAll, describe, expect, it } from 'vitest'
import { MONGOLIA, mongoliaReminder } from '@/core/places/mongolia'
import { loadAllMessages } from '@/text/i18n'
import { consequencesOf } from '@/text/sentences/consequences'
import { globalTable } from '../support/table'

beforeAll(loadAllMessages)

const reminder = (table, captor, ...places) =>
  mongoliaReminder(
    table.state,
    captor,
    places.map((id) => table.place(id)),
  )

const take = (table, actor, place) =>
  table.record({ kind: 'capture', actor, place }, ['out-of-turn'])

function neutralLine(table, actor, place) {
  const before = table.state
  const { state, steps } = take(table, actor, place)
  return consequencesOf(steps.at(-1).effects, before, state).find(({ rule }) => rule === 'neutrals')
    .detail
}

describe('the reminder of Mongolia', () => {
  it.each([
    ['japan', ['amur'], 'turns-soviet'],
    ['japan', ['siberia', 'amur', 'buryatia'], 'turns-soviet'],
    ['japan', ['amur', 'olgiy'], 'turns-soviet'],
    ['japan', ['siberia'], null],
    ['japan', ['chahar'], null],
    ['japan', ['olgiy'], null],
    ['ussr', MONGOLIA, null],
    ['germany', ['timguska'], null],
    ['ussr', ['korea'], 'pact-ends'],
    ['ussr', ['manchuria'], 'pact-ends'],
    ['ussr', ['shantung'], null],
    ['ussr', ['korea', 'olgiy'], 'turns-pro-axis'],
    ['usa', ['korea'], null],
    ['britain', ['olgiy'], 'stays-neutral'],
  ])('for %s taking %j is %j', (captor, places, expected) => {
    expect(reminder(globalTable(), captor, ...places)).toBe(expected)
  })

  it('goes by who holds the land now', () => {
    const table = globalTable().give('japan', 'amur').give('ussr', 'jehol')
    expect(reminder(table, 'ussr', 'amur')).toBe('pact-ends')
    expect(reminder(table, 'japan', 'jehol')).toBe('turns-soviet')
  })

  it('ends once Mongolia is Soviet or pro-Axis', () => {
    expect(reminder(globalTable().give('ussr', ...MONGOLIA), 'japan', 'amur')).toBeNull()
    expect(reminder(take(globalTable(), 'ussr', 'olgiy'), 'japan', 'amur')).toBeNull()
  })

  it('stays ended when Japan takes what the USSR took', () => {
    const table = take(globalTable(), 'ussr', 'olgiy').give('japan', 'olgiy')
    expect(reminder(table, 'japan', 'amur')).toBeNull()
  })

  it('sees no attack when the USSR enters after the Axis has turned the neutrals', () => {
    expect(reminder(take(globalTable(), 'germany', 'spain'), 'ussr', 'olgiy')).toBeNull()
  })
})

describe('the line about strict neutrals', () => {
  const TURNED = 'The other strict neutrals now side with the enemy'

  it.each([
    ['britain', 'spain', true],
    ['britain', 'olgiy', true],
    ['ussr', 'turkey', true],
    ['ussr', 'olgiy', false],
    ['japan', 'olgiy', false],
    ['germany', 'spain', false],
  ])('for %s in %s leaves Mongolia out: %s', (captor, place, staysOut) => {
    expect(neutralLine(globalTable(), captor, place)).toBe(
      staysOut ? `${TURNED}. This does not apply to Mongolia` : TURNED,
    )
  })

  it('does not take a Mongolia that joined the USSR for an earlier attack', () => {
    expect(neutralLine(globalTable().give('ussr', ...MONGOLIA), 'britain', 'spain')).toBe(TURNED)
  })

  it('remembers a real attack on Mongolia', () => {
    expect(neutralLine(take(globalTable(), 'japan', 'olgiy'), 'germany', 'spain')).toMatch(
      /^One was attacked before/,
    )
  })
})
