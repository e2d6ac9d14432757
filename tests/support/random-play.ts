import fc from 'fast-check'
import { OBJECTION_CODES } from '@/core/model/decision'
import { BUILDINGS } from '@/core/rulesets/common/sections'
import { BLOCK_CAMPAIGN } from '@/core/rulesets/block-campaign/standard'
import { CHINA_AS_PRINTED } from '@/core/rulesets/board-1940/shared-parts'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { randomBattles } from './random-battle'
import { asChanges, placeOf, printedTable, scenario, seated, Table } from './table'

const kind = (name, fields = {}) =>
  fc.record({ kind: fc.constant(name), ...fields }, { noNullPrototype: true })
const upTo = (max, min = 1) => fc.integer({ min, max })

/** None of them moves a number that the properties rely on. */
const RULE_CHANGES = [
  { initiative: true },
  { initiative: false },
  { placement: false },
  { unspent: 'lost' },
  { income: 'resources-only' },
  { 'win-counts': 'round-end' },
  { 'win-counts': 'full-round' },
  { objectives: false },
  { research: false },
  { liberation: 'harmless', 'capture-destroys': 'on-exceeding' },
]

/** What only the printed 1940 games have. Capitals fall often, so that they are also freed. */
function printedActions({ capitals, research }, { actor, place, player }) {
  const partners = (fields) => fc.array(fc.record({ player, ...fields }), { maxLength: 1 })
  const won = fc.constantFrom(undefined, ...(research?.technologies ?? []).map(({ id }) => id))
  return [
    {
      arbitrary: kind('capture', {
        actor,
        place: fc.constantFrom(...capitals.map((each) => each.place)),
      }),
      weight: 4,
    },
    { arbitrary: kind('upgrade', { actor, place }), weight: 2 },
    {
      arbitrary: kind('research', {
        actor,
        dice: upTo(3),
        partners: partners({ amount: upTo(5) }),
        won,
      }),
      weight: 2,
    },
    kind('answer-grant', { objective: fc.constant('usa-mobilisation'), answer: fc.boolean() }),
    kind('end-turn', {
      actor,
      bonds: upTo(3),
      partners: partners({ convoyLoss: upTo(5), bonds: upTo(3) }),
    }),
  ]
}

function actionsFor({ rules, setup: { players, places } }) {
  const player = fc.constantFrom(...players.map(({ id }) => id))
  const side = fc.constantFrom(...players.map((each) => each.side))
  const place = fc.oneof(
    fc.constantFrom('extra', ...places.map(({ id }) => id)),
    fc.constantFrom(
      places[0].id,
      ...places
        .filter(({ buildings }) => buildings.some((each) => /factory|complex/.test(each)))
        .map(({ id }) => id),
    ),
  )
  const unit = fc.constantFrom(...rules.production.units.map(({ id }) => id))
  const building = fc.constantFrom(...(rules.buildings ?? BUILDINGS).types.map(({ id }) => id))
  const standing = fc.constantFrom(
    { place: 'extra', building: 'factory' },
    ...places.flatMap(({ id, buildings }) =>
      buildings.map((each) => ({ place: id, building: each })),
    ),
  )
  // Null stands for the player to play.
  const actor = fc.oneof({ arbitrary: fc.constant(null), weight: 5 }, player)
  const item = fc.record(
    { unit, lot: fc.constantFrom('single', 'block'), place },
    { requiredKeys: ['unit', 'lot'] },
  )
  const bonus = fc.constantFrom('x', 'y')
  const target = fc.oneof(
    fc.record({ number: fc.constantFrom('treasury', 'income'), player }),
    standing.map((found) => ({ number: 'damage', ...found })),
    fc.record({ number: fc.constantFrom('round', 'last-round', 'point-limit', 'victory-cities') }),
    fc.record({ number: fc.constantFrom('running-total', 'victory-points'), side }),
  )
  const often = [
    kind('end-turn', {
      actor,
      wars: fc.array(fc.record({ with: player, atWar: fc.boolean() }), { maxLength: 2 }),
      answers: fc.array(
        fc.record({
          objective: fc.constantFrom('germany-ore', 'japan-trade', 'italy-med'),
          answer: fc.boolean(),
        }),
        { maxLength: 1 },
      ),
      convoyLoss: upTo(12, 0),
    }),
    kind('capture', { actor, place }),
    fc.tuple(actor, standing, upTo(14)).map(([by, found, damage]) => ({
      kind: 'raid',
      actor: by,
      place: found.place,
      strikes: [{ kind: 'entered', building: found.building, damage }],
    })),
  ]
  return fc.oneof(
    ...often.map((arbitrary) => ({ arbitrary, weight: 4 })),
    kind('buy', { actor, order: fc.array(item, { minLength: 1, maxLength: 6 }) }),
    kind('buy', { actor, order: fc.constant([]), unlisted: upTo(30) }),
    kind('capture-several', {
      actor,
      places: fc.uniqueArray(place, { minLength: 2, maxLength: 3 }),
    }),
    kind('move-order', { actor, place }),
    kind('build', { actor, place, building }),
    ...(rules.capitals ? printedActions(rules, { actor, place, player }) : []),
    kind('repair', {
      actor,
      jobs: fc.array(
        fc.tuple(standing, upTo(12)).map(([found, points]) => ({ ...found, points })),
        { maxLength: 2 },
      ),
    }),
    kind('deliver-resource', { actor, place, steps: upTo(4) }),
    kind('convert-resource', { actor, amount: upTo(9) }),
    kind('lose-block', { owner: player, by: side, unit }),
    kind('count-blocks', {
      loss: fc.constantFrom('half', 'destroyed'),
      counts: fc.array(fc.record({ owner: player, by: side, unit, count: upTo(3, 0) }), {
        maxLength: 1,
      }),
    }),
    kind('add-bonus', { bonus: fc.record({ id: bonus, side, points: upTo(9, -9) }) }),
    kind('remove-bonus', { bonus }),
    kind('set-number', { target, value: upTo(25, 0) }),
    kind('mark-supply', { place, cutOff: fc.boolean() }),
    {
      arbitrary: kind('settle-initiative', {
        by: fc.record({ kind: fc.constant('entered'), winner: player }),
      }),
      weight: 3,
    },
    kind('change-rules', { changes: fc.constantFrom(...RULE_CHANGES.map(asChanges)) }),
    kind('set-wars', {
      actor,
      wars: fc.array(fc.record({ with: player, atWar: fc.boolean() }), { maxLength: 2 }),
    }),
    kind('give-turn', { player }),
    kind('seat-player', { player, playedBy: fc.constantFrom('Ada', 'Bo') }),
    kind('rename-player', { player, name: fc.constantFrom('Ada', 'Bo') }),
    kind('add-place', { place: fc.constant(placeOf('extra', { buildings: ['factory'] })) }),
    kind('edit-place', {
      place,
      changes: fc.record(
        { owner: player, value: upTo(3, 0), buildings: fc.uniqueArray(building) },
        { requiredKeys: [] },
      ),
    }),
    kind('finish'),
    { arbitrary: kind('reopen'), weight: 3 },
    { arbitrary: fc.constantFrom('undo', 'redo'), weight: 4 },
  )
}

const AS_PRINTED = {
  ...GLOBAL_1940,
  production: { ...GLOBAL_1940.production, levies: [CHINA_AS_PRINTED] },
}

const STARTS = [
  scenario({ initiative: true, 'enemy-cities': 2, 'victory-points': 6, 'per-block': 2 }).ledger
    .game,
  ...[seated('a', 'b'), seated('a', 'b', 'c'), seated('a', 'b', 'a', 'b')].map((setup) => ({
    rules: BLOCK_CAMPAIGN,
    setup,
  })),
  ...[GLOBAL_1940, AS_PRINTED].map((rules) => ({ rules, setup: GLOBAL_1940_SETUP })),
  ...[
    printedTable('global', { research: true }),
    printedTable('europe'),
    printedTable('pacific'),
  ].map(({ ledger }) => ledger.game),
]

export const randomGames = fc.oneof(
  { arbitrary: randomBattles, weight: 2 },
  ...STARTS.map((start) =>
    fc
      .array(actionsFor(start), { minLength: 20, maxLength: 70, size: 'max' })
      .map((moves) => ({ ...start, moves })),
  ),
)

function moveOfFirstUnit({ players }, { kind, actor, place }) {
  const [first] = players.find(({ id }) => id === actor)?.latestTurn.produced ?? []
  return {
    kind,
    actor,
    moves: first ? [{ unit: first.unit, from: first.place, to: place, count: 1 }] : [],
  }
}

/** The action that a random move comes to at that table. */
export function actionOf(move, state) {
  const taken = move.actor === null ? { ...move, actor: state.turn.player } : move
  return move.kind === 'move-order' ? moveOfFirstUnit(state, taken) : taken
}

/** Plays the moves with every objection overruled, calling back after each one that is recorded. */
export function playOut({ rules, setup, moves }, afterEach = () => {}) {
  const table = new Table({ rules, setup })
  for (const move of moves) {
    const before = table.state
    const action = actionOf(move, before)
    const entry =
      typeof move === 'string'
        ? table[move]()
        : table.attempt({ kind: 'act', action, waive: OBJECTION_CODES })
    if (entry) afterEach({ table, entry, before })
  }
  return table
}
