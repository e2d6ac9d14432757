import fc from 'fast-check'
import { beforeAll, describe, expect, it, vi } from 'vitest'
import { decide } from '@/core/actions/decide'
import { hasText, loadAllMessages } from '@/text/i18n'
import { consequencesOf } from '@/text/sentences/consequences'
import { headline } from '@/text/sentences/headline'
import { shortened } from '@/text/sentences/names'
import { objectionText } from '@/text/sentences/objections'
import { playOut, randomGames } from '../support/random-play'

beforeAll(loadAllMessages)

describe('a long name', () => {
  it.each([
    ['Blue and Green', 'Blue and Green'],
    ['Grandmother Wilhelmina', 'Grandmother…'],
    ['Jo Featherstonehaugh', 'Jo Feathersto…'],
  ])('%s is shortened to %s', (name, expected) => {
    expect(shortened(name)).toBe(expected)
  })
})

describe('the locale file', () => {
  it('puts whatever random play does into whole sentences', () => {
    const missing = vi.spyOn(console, 'error')
    const said = new Set()
    const check = (game) =>
      void playOut(game, ({ table, entry, before }) => {
        if (entry.kind !== 'act') return
        said.add(headline(table.last, table.state))
        for (const line of consequencesOf(entry.step.effects, before, table.state))
          said.add(line.title)
        for (const each of decide(before, entry.step.action).objections)
          said.add(objectionText(each, before, entry.step.action.actor))
        expect(entry.step.waived.filter((code) => !hasText(`waived.${code}`))).toEqual([])
      })
    fc.assert(fc.property(randomGames, check), { seed: 8, numRuns: 40 })
    expect(missing).not.toHaveBeenCalled()
    // A value that was not supplied leaves a gap.
    expect([...said].filter((text) => /^\s|\s$|\s\s|\s[.,]|undefined|NaN/.test(text))).toEqual([])
  })
})
