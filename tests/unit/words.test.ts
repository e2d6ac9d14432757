import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { beforeAll, describe, expect, it, vi } from 'vitest'
import { decide } from '@/core/actions/decide'
import { OBJECTION_CODES } from '@/core/model/decision'
import { hasText, loadAllMessages } from '@/text/i18n'
import { OPEN_GROUPS } from '@/text/keys'
import { consequencesOf } from '@/text/sentences/consequences'
import { headline } from '@/text/sentences/headline'
import { shortened } from '@/text/sentences/names'
import { objectionText } from '@/text/sentences/objections'
import en from '../../locales/en.json'
import { playOut, randomGames } from '../support/random-play'

const source = readdirSync('src', { recursive: true })
  .filter((path) => /\.(ts|vue)$/.test(path))
  .map((path) => readFileSync(`src/${path}`, 'utf8'))
  .join('\n')

function keysOf(group, prefix = '') {
  return Object.entries(group).flatMap(([key, value]) =>
    typeof value === 'string' ? prefix + key : keysOf(value, `${prefix}${key}.`),
  )
}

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
  it('has every key that the source names', () => {
    const named = [...source.matchAll(/\bt\(\s*'([^']+)'/g)].map((match) => match[1])
    expect(named.length).toBeGreaterThan(100)
    expect(named.filter((key) => !hasText(key))).toEqual([])
  })

  it('has no key that the source cannot name', () => {
    const stems = [...source.matchAll(/`([a-zA-Z]+\.[\w.-]*)\$\{/g)].map((match) => match[1])
    stems.push(...OPEN_GROUPS.map((group) => group.split('*')[0]))
    const used = (key) => source.includes(`'${key}'`) || stems.some((stem) => key.startsWith(stem))
    const inPage = ['app.needsScript', 'app.tooOld']
    expect(keysOf(en).filter((key) => !used(key) && !inPage.includes(key))).toEqual([])
  })

  it('has words for every objection', () => {
    expect(OBJECTION_CODES.filter((code) => !hasText(`objections.${code}`))).toEqual([])
  })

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
