import * as v from 'valibot'
import { beforeAll, describe, expect, it, vi } from 'vitest'
import { decide } from '@/core/actions/decide'
import { fireSteps } from '@/core/blocks/firing'
import { checkHex, NO_BLOCKS } from '@/core/blocks/hex'
import { phasesOf } from '@/core/blocks/phases'
import { CONFLICT_CODES, conflictsIn } from '@/core/house-rules/conflicts'
import {
  changesBetween,
  differences,
  settingsOf,
  withChanges,
  withHouseRules,
} from '@/core/house-rules/settings'
import { EntrySchema } from '@/core/ledger/entry'
import { FORMAT } from '@/core/ledger/format'
import { replay } from '@/core/ledger/ledger'
import { RulesetSchema } from '@/core/model/ruleset'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import { standardOf } from '@/core/rulesets/catalogue'
import { referenceFor } from '@/features/reference/cards/card-texts'
import { FILE_FAULTS } from '@/formats/files/envelope'
import { readHouseRules, writeHouseRules } from '@/formats/files/house-rules-file'
import { hasText, loadAllMessages } from '@/text/i18n'
import { differenceText, settingLabel } from '@/text/sentences/house-rules'
import { namesIn } from '@/text/sentences/names'
import { Battle } from '../support/battle'
import { asChanges, BLUE, globalTable, RED, scenario, seated, steps, Table } from '../support/table'

const standards = Object.fromEntries(
  await Promise.all(RULESET_IDS.map(async (id) => [id, await standardOf(id)])),
)
const changed = (id, changes) =>
  withChanges(standards[id].rules, standards[id].setup, asChanges(changes))

beforeAll(loadAllMessages)

function another({ input, read }, rules) {
  const value = read(rules)
  if (input.kind === 'number') return value < input.max ? value + 1 : value - 1
  if (input.kind === 'switch') return !value
  if (input.kind === 'choice') return input.options.find((option) => option !== value)
  return input.kind === 'order' ? value.toReversed() : value.slice(1)
}

function numbersIn(data, path = '') {
  if (typeof data === 'number') return [[path, data]]
  return typeof data === 'object' && data
    ? Object.entries(data).flatMap(([key, each]) => numbersIn(each, `${path}/${each?.kind ?? key}`))
    : []
}

describe.each(RULESET_IDS)('the settings of %s', (id) => {
  const { rules, setup } = standards[id]
  const settings = settingsOf(rules, setup)
  const tried = settings.map((setting) => [
    setting,
    changed(id, { [setting.id]: another(setting, rules) }).rules,
  ])

  it('make sense as they stand', () => {
    expect(conflictsIn(rules, setup)).toEqual([])
    expect(new Set(settings.map((each) => each.id)).size).toBe(settings.length)
  })

  it('each change just themselves, in a copy that can be stored, and come back', () => {
    const before = JSON.stringify(rules)
    for (const [setting, edited] of tried) {
      const found = differences(rules, edited, setup)
      expect(found.map((each) => each.setting.id)).toEqual([setting.id])
      expect(v.is(RulesetSchema, edited)).toBe(true)
      expect(
        differences(
          rules,
          withChanges(edited, setup, changesBetween(edited, rules, setup)).rules,
          setup,
        ),
      ).toEqual([])
    }
    expect(JSON.stringify(rules)).toBe(before)
  })

  it('reach every number of the rules but the facts of the board', () => {
    // A base that builds nothing has no slots to change, and research is reached once it is on.
    const original = new Map(
      numbersIn(rules).filter(
        ([path, value]) =>
          !(path.endsWith('/slots') && value === 0) && !path.startsWith('/dormant/research'),
      ),
    )
    const reached = new Set(
      tried.flatMap(([, edited]) =>
        numbersIn(edited)
          .filter(([path, value]) => original.get(path) !== value)
          .map(([path]) => path),
      ),
    )
    const FIXED =
      id === 'unit-points'
        ? /pointLimit/
        : /^\/board|\/holdings\/|\/stats\/|\/technologies\/|succeedsOn|^\/grants/
    expect([...original.keys()].filter((path) => !reached.has(path) && !FIXED.test(path))).toEqual(
      [],
    )
  })

  it('each have words, and show in the reference', () => {
    const missing = vi.spyOn(console, 'error')
    const usual = JSON.stringify(referenceFor(rules, setup))
    const unquoted = tried.filter(
      ([, edited]) => JSON.stringify(referenceFor(edited, setup)) === usual,
    )
    for (const [, edited] of tried)
      for (const each of differences(rules, edited, setup))
        expect(settingLabel(each.setting, namesIn(setup)) + differenceText(each)).not.toMatch(
          /house\./,
        )
    expect(unquoted.map(([setting]) => setting.id)).toEqual([])
    expect(missing).not.toHaveBeenCalled()
  })
})

describe('each switch', () => {
  it('unspent PP are lost, but not what came in this turn', () => {
    const play = (changes) =>
      scenario(changes)
        .play('buy', { order: steps('infantry', 3) })
        .play('convert-resource', { amount: 4 })
        .endTurns(1)
        .player(BLUE).treasury
    expect([play({}), play({ unspent: 'lost' })]).toEqual([7 + 4 + 10, 4 + 10])
  })

  it('cities give nothing', () => {
    const play = (changes) =>
      scenario(changes)
        .play('deliver-resource', { place: 'p1-port', steps: 4 })
        .endTurns(1)
        .player(BLUE).treasury
    expect([play({}), play({ income: 'resources-only' })]).toEqual([28, 18])
  })

  it('Air Response before Combat', () => {
    const phases = (changes) => phasesOf(changed('victory', changes).rules.blocks).slice(2, 4)
    expect([phases({}), phases({ 'air-response': 'before-combat' })]).toEqual([
      ['combat', 'response'],
      ['response', 'combat'],
    ])
  })

  it.each([
    [{}, 3, { damage: 8, destroyed: true }],
    [{ 'capture-destroys': 'on-exceeding' }, 3, { damage: 7, destroyed: false }],
    [{ 'capture-destroys': 'on-exceeding' }, 4, { damage: 8, destroyed: true }],
  ])('with %j a capture at %d damage leaves %j', (changes, damage, expected) => {
    const table = new Table(changed('block-campaign', changes)).raid(
      'p2-port',
      'naval-base',
      damage,
    )
    expect(
      table.play('capture', { place: 'p2-port' }).building('p2-port', 'naval-base'),
    ).toMatchObject(expected)
  })

  it('a liberation does neither', () => {
    const liberate = (changes) => {
      const table = new Table({
        rules: changed('block-campaign', changes).rules,
        setup: seated('a', 'b', 'a'),
      })
      table
        .give(RED, 'p3-capital')
        .play('capture', { place: 'p3-capital' })
        .play('capture', { place: 'p2-port' })
      return [
        table.player(BLUE).treasury,
        table.building('p3-capital', 'factory').damage,
        table.building('p2-port', 'naval-base').damage,
      ]
    }
    expect([liberate({}), liberate({ liberation: 'harmless' })]).toEqual([
      [20, 20, 5],
      [10, 0, 5],
    ])
  })

  describe('when a win counts', () => {
    const reach = (when) =>
      globalTable()
        .change({ 'victory-cities.axis': 7, 'win-counts': when })
        .until('japan')
        .give('japan', 'india')
    const goesUntilWon = (table) => {
      let goes = 0
      for (; !table.state.victory && goes < 20; goes++) table.play('end-turn')
      return goes
    }

    it.each([
      ['at-once', 0],
      ['round-end', 6],
      ['full-round', 8],
    ])('%s: after %d more goes', (when, goes) => {
      expect(goesUntilWon(reach(when))).toBe(goes)
    })

    it('starts afresh once the target has been lost', () => {
      const table = reach('full-round').endTurns(5).give('britain', 'india')
      expect(table.state.claims).toEqual([])
      expect(goesUntilWon(table.give('japan', 'india'))).toBe(8)
    })

    it('is a full round with initiative too', () => {
      const table = scenario({
        initiative: true,
        'enemy-cities': 1,
        'win-counts': 'full-round',
      }).play('capture', { place: 'p2-port' })
      expect(goesUntilWon(table)).toBe(2)
    })

    it('waits for every player, even when the claimant goes twice running', () => {
      const table = scenario({
        initiative: true,
        'enemy-cities': 1,
        'win-counts': 'full-round',
      }).endTurns(1)
      table
        .play('capture', { place: 'p1-port' })
        .endTurns(1)
        .record({ kind: 'settle-initiative', by: { kind: 'entered', winner: RED } })
      expect(goesUntilWon(table)).toBe(2)
    })

    it('is as the last turn ends, at the latest', () => {
      const table = scenario({
        'last-round': 1,
        'enemy-cities': 1,
        'win-counts': 'full-round',
      }).endTurns(1)
      expect(goesUntilWon(table.play('capture', { place: 'p1-port' }))).toBe(1)
    })
  })

  it('national objectives go off and on again in mid-game, also after being stored', () => {
    const table = globalTable().change({ objectives: false })
    const stored = v.parse(v.array(EntrySchema), JSON.parse(JSON.stringify(table.entries)))
    expect(replay(table.ledger.game, stored).state.rules.objectives).toBeUndefined()
    expect(table.endTurns(1).player('germany').treasury).toBe(60)
    expect(
      table.change({ objectives: true }).until('germany').endTurns(1).player('germany').treasury,
    ).toBe(60 + 30 + 5 + 5)
  })

  it("China's printed rules", () => {
    const buy = (table) => table.until('china').objections('buy', { order: steps('tank', 1) })
    expect([buy(globalTable()), buy(globalTable().change({ levy: true }))]).toEqual([
      [],
      ['barred'],
    ])
  })

  it('exactly the margin draws, and the margin itself', () => {
    const winner = (changes) =>
      new Battle().change({ margin: 20, ...changes }).bonus('a', 300).sheet.verdict.winner
    expect([winner({}), winner({ 'on-the-line': 'draws' }), winner({ margin: 21 })]).toEqual([
      'a',
      null,
      null,
    ])
  })

  it('the order of fire, the Elite types and who fires first', () => {
    const { blocks } = standards.victory.rules
    const both = ['armor', 'heavy-armor', 'infantry'].map((id) => ({ id, grade: 'normal' }))
    const order = (changes) =>
      fireSteps(changed('victory', changes).rules.blocks.firing, { attacker: both, defender: both })
        .map(({ side, id }) => `${side[0]}:${id}`)
        .join(' ')
    expect(
      order({
        elite: ['infantry'],
        'fires-first': 'attacker',
        'firing-order': blocks.firing.order.toReversed(),
      }),
    ).toBe('a:infantry d:infantry a:armor d:armor a:heavy-armor d:heavy-armor')
  })

  it('opens a shoal to ships', () => {
    const { blocks } = changed('victory', { 'hex.shoal': 1 }).rules
    expect(
      checkHex(blocks, { terrain: 'shoal' }, { ...NO_BLOCKS, navy: 2 }, 'moved').navyExcess,
    ).toBe(1)
  })
})

describe('a change in mid-game', () => {
  it('holds from then on, leaves the past alone, and can be undone', () => {
    const table = new Table()
      .fund(RED, 50)
      .play('capture', { place: 'p2-capital' })
      .change({ 'loot-limit': 3 })
    expect(table.endTurns(1).play('capture', { place: 'p1-capital' }).treasuries()).toEqual([
      20 + 13 - 3,
      43,
    ])
    for (let step = 0; step < 3; step++) table.undo()
    expect([
      table.state.rules.buildings.capture.lootLimit,
      table.ledger.game.rules.buildings.capture.lootLimit,
    ]).toEqual([10, 10])
  })

  it('brings damage within new limits', () => {
    const table = new Table().play('capture', { place: 'p2-capital' })
    table.change({ 'destroyed-at': 5, 'factory-max-damage': 12, 'capture-factory-damage': 12 })
    expect(table.place('p2-capital').buildings).toMatchObject([
      { damage: 12 },
      { damage: 5, destroyed: true },
    ])
  })

  it('refunds an open order what was paid for it', () => {
    const table = globalTable()
      .play('buy', { order: steps('tank', 2) })
      .change({ 'unit-cost.tank': 1 })
    expect(
      table.play('buy', { order: steps('tank', 3, 'germany') }).player('germany').treasury,
    ).toBe(17)
    expect(table.play('buy', { order: [] }).player('germany').treasury).toBe(30)
  })

  it.each([
    [{ 'loot-limit': 'much' }],
    [{ nothing: 1 }],
    [{ 'per-block': 1 }],
    [{ elite: ['supply'] }],
    [{ 'firing-order': ['armor'] }],
  ])('refuses %j', (changes) => {
    expect(
      decide(new Table().state, { kind: 'change-rules', changes: asChanges(changes) }).objections[0]
        .code,
    ).toBe('malformed')
  })

  it('refuses a conflict, and an end that has been played', () => {
    const { state } = new Table().endTurns(6)
    for (const changes of [{ 'destroyed-at': 4 }, { 'last-round': 3 }])
      expect(
        decide(state, { kind: 'change-rules', changes: asChanges(changes) }).objections,
      ).toMatchObject([{ code: 'conflict', waivable: false }])
  })
})

describe('values that make no sense together', () => {
  const CASES = [
    ['never-deactivated', 'block-campaign', { 'deactivated-at': 8 }],
    ['over-max-damage', 'global-1940', { 'factory-max-damage': 19 }],
    ['never-stopped', 'global-1940', { 'factory-slots': 21 }],
    ['cap-below-cost', 'global-1940', { 'spending-cap': 19 }],
    ['hexside-over-hex', 'victory', { 'hexside.forest': 4 }],
    ['open-below-usual', 'victory', { 'armor-firepower': 4 }],
    ['total-without-end', 'victory', { 'last-round': 0 }],
    ['no-way-to-win', 'victory', { 'running-total': false }],
    ['no-points-to-win', 'victory', { 'victory-points': 5 }],
    ['too-few-points', 'victory', { 'victory-points': 6, 'per-enemy-city': 1 }],
    ['already-met', 'victory', { 'victory-points': 10, 'per-city-value': 1 }],
    ['too-few-cities', 'victory', { 'enemy-cities': 6 }],
    ['too-few-cities', 'global-1940', { 'victory-cities.allies': 21 }],
    ['already-met', 'global-1940', { 'victory-cities.axis': 6 }],
  ]

  it.each(CASES)('%s in %s, beside the field that was changed', (code, id, changes) => {
    const conflicts = conflictsIn(changed(id, changes).rules, standards[id].setup)
    expect(conflicts).toMatchObject([
      { code, settings: expect.arrayContaining(Object.keys(changes).slice(0, 1)) },
    ])
  })

  it('all have words', () => {
    const keys = [
      ...CONFLICT_CODES.map((code) => `house.conflicts.${code}`),
      ...FILE_FAULTS.map((code) => `fileFaults.${code}`),
    ]
    expect(keys.filter((key) => !hasText(key))).toEqual([])
  })
})

describe('a set of house rules', () => {
  const set = {
    name: 'Club',
    ruleset: 'victory',
    changes: asChanges({ initiative: true, elite: ['armor'] }),
  }
  const text = writeHouseRules(set)

  it("replaces the table's other house rules, and leaves the scenario's terms", () => {
    const { rules: standard, setup } = standards.victory
    const current = changed('victory', { unspent: 'lost', 'last-round': 4 }).rules
    const { rules } = withHouseRules(current, standard, setup, set.changes)
    expect(differences(standard, rules, setup).map(({ setting }) => setting.id)).toEqual([
      'last-round',
      'initiative',

      'elite',
    ])
  })

  it.each([Buffer.from(text), Buffer.from(`\uFEFF${text}\r\n`, 'utf16le')])(
    'comes back from its file',
    (bytes) => {
      expect(readHouseRules(bytes)).toEqual({ contents: set })
    },
  )

  it.each([
    ['empty', ''],
    ['not-ours', '{"roster":{}}'],
    ['cut-off', text.slice(0, -9)],
    ['cut-off', text.slice(0, text.indexOf('}') + 1)],
    ['damaged', text.replace('"Club"', 'Club')],
    ['newer', text.replace(`"format":${FORMAT}`, `"format":${FORMAT + 1}`)],
    ['other-kind', text.replace('house-rules', 'backup')],
    ['forbidden-key', text.replace('"name"', '"__proto__":{},"name"')],
    ['wrong-shape', text.replace('true', '-1')],
  ])('is refused as %s', (code, bad) => {
    expect(readHouseRules(Buffer.from(bad)).fault?.code).toBe(code)
  })
})
