import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import { beforeAll, describe, expect, it, vi } from 'vitest'
import { hasText, loadAllMessages } from '@/app/i18n'
import { consequencesOf } from '@/app/words/consequences'
import { headline } from '@/app/words/headline'
import { objectionText } from '@/app/words/objections'
import { decide } from '@/core/actions/decide'
import { OBJECTION_CODES } from '@/core/model/decision'
import { RULE_IDS } from '@/core/model/vocabulary'
import { BLOCK_CAMPAIGN, defaultSetup } from '@/core/rulesets/block-campaign'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940'
import { UNIT_POINTS, UNIT_POINTS_SETUP } from '@/core/rulesets/unit-points'
import { defaultScenario, VICTORY } from '@/core/rulesets/victory'
import { referenceFor } from '@/features/rules/reference'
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

describe('the locale file', () => {
  it('has every key that the source names', () => {
    const named = [...source.matchAll(/\bt\(\s*'([^']+)'/g)].map((match) => match[1])
    expect(named.length).toBeGreaterThan(100)
    expect(named.filter((key) => !hasText(key))).toEqual([])
  })

  it('has no key that the source cannot name', () => {
    const stems = [...source.matchAll(/`([a-zA-Z]+\.[\w.-]*)\$\{/g)].map((match) => match[1])
    const used = (key) => source.includes(`'${key}'`) || stems.some((stem) => key.startsWith(stem))
    expect(keysOf(en).filter((key) => !used(key) && key !== 'app.needsScript')).toEqual([])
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
        said.add(headline(table.ledger.course.top, table.state))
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

describe('the reference', () => {
  const STANDARD = [
    [BLOCK_CAMPAIGN, defaultSetup()],
    [GLOBAL_1940, GLOBAL_1940_SETUP],
    [UNIT_POINTS, UNIT_POINTS_SETUP],
    [VICTORY, defaultScenario()],
  ]
  const textOf = (rules, id, setup = defaultSetup()) =>
    JSON.stringify(referenceFor(rules, setup).find((card) => card.id === id))

  it('has a card, never empty, for every rule that an objection or effect can name', () => {
    const cards = STANDARD.flatMap((game) => referenceFor(...game))
    expect(cards.filter((card) => card.paragraphs.length === 0)).toEqual([])
    expect(new Set(cards.map((card) => card.id))).toEqual(new Set(RULE_IDS))
  })

  it.each(STANDARD)(
    'has no number of its own, and a figure for every one that it quotes',
    (rules, setup) => {
      const gaps = referenceFor(rules, setup)
        .flatMap((card) => card.paragraphs)
        .filter(({ text }) => /\s\s|\s[.,]|^\s|\s$/.test(text))
      expect(JSON.stringify(en.cards)).not.toMatch(/\d/)
      expect(gaps).toEqual([])
    },
  )

  it("quotes the game's own ruleset", () => {
    const rules = structuredClone(BLOCK_CAMPAIGN)
    rules.buildings.capture.lootLimit = 17
    rules.blocks.stacking.terrain.forest.hex = 9
    expect(textOf(rules, 'loot')).toContain('takes 17 PP')
    expect(textOf(rules, 'stacking')).toContain('["Forest",9,1]')
    expect(textOf({ ...rules, buildings: undefined }, 'loot')).toBeUndefined()
  })

  it('speaks of no blocks on the board, and lists its units, objectives and targets', () => {
    const missing = vi.spyOn(console, 'error')
    const all = JSON.stringify(referenceFor(GLOBAL_1940, GLOBAL_1940_SETUP))
    expect(all).not.toMatch(/\b(blocks?|steps?|PP)\b/i)
    expect(all).toContain('["Battleship",20,4,4,2,2]')
    expect(all).toContain(
      'The Axis starts with 6 and wins at 12. The Allies start with 14 and win at 16.',
    )
    expect(all).toContain('Its side holds 3 of Gibraltar, Southern France, Greece, and Egypt')
    expect(missing).not.toHaveBeenCalled()
  })
})
