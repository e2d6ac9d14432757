import fc from 'fast-check'
import { beforeAll, describe, expect, it, vi } from 'vitest'
import { decide } from '@/core/actions/decide'
import { settingsOf, withChanges } from '@/core/house-rules/settings'
import { RULE_IDS } from '@/core/model/vocabulary'
import { BLOCK_CAMPAIGN, defaultSetup } from '@/core/rulesets/block-campaign/standard'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { UNIT_POINTS, UNIT_POINTS_SETUP } from '@/core/rulesets/unit-points/standard'
import { defaultScenario, VICTORY } from '@/core/rulesets/victory/standard'
import { referenceFor, sectionsOf } from '@/features/reference/cards/card-texts'
import { toolFor } from '@/features/reference/cards/card-tools'
import { CARDS, hasCard } from '@/features/reference/cards/cards'
import { loadAllMessages } from '@/text/i18n'
import { consequencesOf } from '@/text/sentences/consequences'
import en from '../../locales/en/reference.json'
import { playOut, randomGames } from '../support/random-play'
import { asChanges, PRINTED } from '../support/table'

const STANDARD = [
  [BLOCK_CAMPAIGN, defaultSetup()],
  [GLOBAL_1940, GLOBAL_1940_SETUP],
  [UNIT_POINTS, UNIT_POINTS_SETUP],
  [VICTORY, defaultScenario()],
  ...Object.values(PRINTED).map(({ rules, setup }) => [rules, setup]),
]
/** The cards of the first release. Players may have saved their addresses. */
const RELEASED = `turn initiative income objectives convoys wars resources costs slots spending-cap
  placing levy holding building damage factory repair bombing capture loot liberation neutrals
  battles board stacking hexside basing armor movement combat flak supply deployment unit-points
  fleeing army-lists squadrons abandoning combined-units combat-squads bonuses point-limit verdict
  ending by-hand corrections house-rules`.split(/\s+/)
const idOf = ({ id }) => id

beforeAll(loadAllMessages)

describe('the reference', () => {
  const textOf = (rules, id, setup = defaultSetup()) =>
    JSON.stringify(referenceFor(rules, setup).find((card) => card.id === id))

  it('has a card with an answer for every rule that an objection or effect can name', () => {
    const cards = STANDARD.flatMap((game) => referenceFor(...game))
    expect(new Set(cards.map((card) => card.id))).toEqual(new Set(RULE_IDS))
  })

  it('still has every card that was released', () => {
    const ids = STANDARD.flatMap((game) => referenceFor(...game)).map(idOf)
    expect(RELEASED.filter((id) => !ids.includes(id))).toEqual([])
  })

  it.each(STANDARD)('opens each card with one short line that marks its point', (rules, setup) => {
    const answers = referenceFor(rules, setup).map(({ answer }) => answer.text)
    expect(answers.filter((text) => text.length > 125)).toEqual([])
    expect(answers.filter((text) => !text.includes('[') && !text.startsWith('A turn'))).toEqual([])
  })

  it.each(STANDARD)(
    'has no number of its own, and a figure for every one that it quotes',
    (rules, setup) => {
      const gaps = referenceFor(rules, setup)
        .flatMap((card) => [card.answer, ...card.details, { text: card.example }])
        .filter(({ text }) => /\s\s|\s[.,]|^\s|\s$|NaN|∞/.test(text))
      expect(JSON.stringify(en.cards)).not.toMatch(/\d/)
      expect(gaps).toEqual([])
    },
  )

  it("quotes the game's own ruleset", () => {
    const rules = structuredClone(BLOCK_CAMPAIGN)
    rules.buildings.capture.lootLimit = 17
    rules.blocks.stacking.terrain.forest.hex = 9
    expect(textOf(rules, 'loot')).toContain('loots [17 PP]')
    expect(textOf(rules, 'stacking')).toContain('["Forest",9,1]')
    expect(textOf({ ...rules, buildings: undefined }, 'loot')).toBeUndefined()
  })

  it('speaks of no blocks on the board, and lists its units, objectives and targets', () => {
    const missing = vi.spyOn(console, 'error')
    const all = JSON.stringify(referenceFor(GLOBAL_1940, GLOBAL_1940_SETUP))
    expect(all).not.toMatch(/\b(blocks|(a|the|each) block|steps?|PP)\b/i)
    expect(all).toContain('["Battleship",20,4,4,2,2]')
    expect(all).toContain('[12] for the Axis and [16] for the Allies')
    expect(all).toMatch(/"Axis","figure":6,.*"Allies","figure":14,/)
    expect(all).toContain('Its side holds 3 of Gibraltar, Southern France, Greece, and Egypt')
    expect(missing).not.toHaveBeenCalled()
  })

  it.each([
    ['global', /no capitals|training camp|\bcamp\b|facility|spending limit|one economy/i],
    ['europe', /no capitals|\bcamp\b|Japan|China|ANZAC|Mongolia|Pacific|research/i],
    ['pacific', /no capitals|\bcamp\b|German|Italy|London|Mongolia|Europe|research die|Gibraltar/i],
  ])('says in printed %s nothing that holds only in another game', (game, foreign) => {
    const said = referenceFor(PRINTED[game].rules, PRINTED[game].setup).flatMap(
      ({ title, answer, details, example, table, lists }) => [
        title,
        answer.text,
        ...details.map(({ text }) => text),
        example,
        JSON.stringify([table, lists]),
      ],
    )
    expect(said.filter((text) => foreign.test(text))).toEqual([])
  })

  it.each([
    ['levy', 'secondHand', 'China buys'],
    ['factory', 'secondHand', 'first goes to war'],
    ['building', 'secondHand', 'still builds only 3'],
    ['building', 'ruling', 'in Japan may be upgraded'],
    ['capitals', 'ruling', 'already paid for'],
    ['economies', 'secondHand', 'its half of the map'],
    ['ending', 'ruling', 'its own clock'],
    ['research', 'secondHand', 'A research die costs [5 IPC]'],
  ])('marks on the printed card %s as %s: %s', (id, origin, words) => {
    const { answer, details } = referenceFor(PRINTED.global.rules, PRINTED.global.setup).find(
      (card) => card.id === id,
    )
    expect([answer, ...details].find(({ text }) => text.includes(words)).origin).toBe(origin)
  })

  it.each([
    ['global-1940', { objectives: false }, 'income', /objective/],
    ['victory', { income: 'resources-only' }, 'income', /what counts/],
    ['victory', { income: 'resources-only' }, 'supply', /pays/],
    ['block-campaign', { 'loot-limit': 0 }, 'loot', /With only/],
    ['victory', { 'full-steps': 2 }, 'block-dice', /strength 3/],
    ['victory', { 'full-steps': 2 }, 'resources', /3 steps/],
    ['victory', { 'hex.forest': 0, 'hexside.forest': 0 }, 'hexside', /Forest/],
    ['victory', { 'running-total': false, 'enemy-cities': 2 }, 'ending', /^(?!.*nobody has won)/],
  ])('in %s with %j, no longer says on the card %s what is not so', (id, changes, card, words) => {
    const [rules, setup] = STANDARD.find(([each]) => each.id === id)
    const says = (each) => {
      const { answer, details, example } = referenceFor(each, setup).find(({ id }) => id === card)
      return words.test(JSON.stringify([answer, details, example]))
    }
    const changed = withChanges(rules, setup, asChanges(changes)).rules
    expect([says(rules), says(changed)]).toEqual([true, false])
  })

  it.each(STANDARD)('gives every card a table or a worked example, and a tool', (rules, setup) => {
    const flipped = settingsOf(rules, setup).flatMap(({ id, input, read }) => {
      if (input.kind === 'switch' && id !== 'running-total')
        return { setting: id, value: !read(rules) }
      return input.kind === 'choice' ? { setting: id, value: input.options.at(-1) } : []
    })
    for (const each of [rules, withChanges(rules, setup, flipped).rules]) {
      const cards = referenceFor(each, setup)
      expect(
        cards.filter(({ table, lists, example }) => !table && !lists.length && !example).map(idOf),
      ).toEqual([])
      expect(cards.filter(({ id }) => !toolFor(CARDS[id].tools, each, true)).map(idOf)).toEqual([])
    }
  })

  it.each(STANDARD)('has a card for each of the house rules to be reached from', (rules, setup) => {
    expect(
      settingsOf(rules, setup)
        .filter(({ rule }) => !hasCard({ rules, setup }, rule))
        .map(idOf),
    ).toEqual([])
  })

  it("has, in that game's own reference, the card of every objection and effect of random play", () => {
    const strays = new Set()
    const seen = new Set()
    const check = ({ table, entry, before }) => {
      if (entry.kind !== 'act') return
      const { effects, action } = entry.step
      const linked = [
        ...effects,
        ...decide(before, action).objections,
        // Deciding it again meets the objections to a repeat.
        ...decide(table.state, action).objections,
        ...consequencesOf(effects, before, table.state),
      ]
      for (const { rule } of linked) {
        seen.add(rule)
        if (!hasCard({ rules: before.rules, setup: table.ledger.game.setup }, rule))
          strays.add(`${before.rules.id}: ${action.kind} names ${rule}`)
      }
    }
    fc.assert(
      fc.property(randomGames, (game) => void playOut(game, check)),
      { seed: 3, numRuns: 80 },
    )
    expect([...strays]).toEqual([])
    expect(seen.size).toBeGreaterThan(25)
  })

  it('works its examples with the house rules', () => {
    const rules = structuredClone(BLOCK_CAMPAIGN)
    expect(textOf(rules, 'bombing')).toContain('each rolls a 3. Together they do 8 damage')
    expect(textOf(rules, 'factory')).toContain(
      'With 4 damage a factory builds 6. From 20 damage, it takes 11 points',
    )
    expect(textOf(rules, 'capture')).toContain('It is then at 7: Deactivated')
    expect(textOf(rules, 'verdict')).toContain('[["7","Draw"],["8","Win"],["9","Win"]]')
    rules.buildings.types.at(-1).captureDamage.points = 6
    rules.unitPoints.onTheLine = 'draws'
    expect(textOf(rules, 'capture')).toContain('It is then at 8: Destroyed')
    expect(textOf(rules, 'verdict')).toContain('["8","Draw"]')
    expect(textOf(UNIT_POINTS, 'combat-squads')).toContain(
      'scores 92.5 if destroyed, or 46 at half',
    )
  })

  it('opens on the card asked for and its companions, then the pinned, and shows each card once', () => {
    const cards = referenceFor(VICTORY, defaultScenario())
    const sections = sectionsOf(cards, 'combat', ['supply', 'flak', 'loot']).map((each) =>
      each.cards.map(idOf),
    )
    expect(sections.slice(0, 2)).toEqual([
      ['combat', 'block-dice', 'flak', 'armor', 'retreat'],
      ['supply'],
    ])
    expect(sections.flat().sort()).toEqual(cards.map(idOf).sort())
  })
})
