import { planCorrection, warningsIn } from '@/core/ledger/correction'
import { FORMAT } from '@/core/ledger/format'
import { entryFor } from '@/core/ledger/intent'
import { entriesOf, extend, headOf, lengthOf, replay } from '@/core/ledger/ledger'
import { turnNameOf } from '@/core/ledger/tap'
import { mergeRecord, tapRecord } from '@/core/merging/publish'
import { RecordTree } from '@/core/merging/record-tree'
import { readTableRecord, tableRecordText } from '@/formats/files/record-text'
import { OBJECTION_CODES } from '@/core/model/decision'
import { isFriendly } from '@/core/places/ownership'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { UNIT_POINTS, UNIT_POINTS_SETUP } from '@/core/rulesets/unit-points/standard'
import { EMPTY_BACKUP, packBackup } from '@/formats/files/backup'

// The games that are measured, played through the real rules.

export const UNITS = GLOBAL_1940.production?.units ?? []

/** @typedef {import('@/core/ledger/ledger').Ledger} Ledger */

/** @type {(ledger: Ledger, intent: import('@/core/ledger/intent').Intent) => Ledger} */
function tapped(ledger, intent) {
  const stamp = {
    id: String(lengthOf(ledger)).padStart(20, '0'),
    device: 'd'.repeat(20),
    at: 1.8e12,
  }
  const entry = entryFor(ledger, intent, stamp)
  return entry ? extend(ledger, [entry]) : ledger
}

/** @type {(ledger: Ledger, action: import('@/core/actions/action').Action) => Ledger} */
const played = (ledger, action) =>
  tapped(ledger, { kind: 'act', action, waive: [...OBJECTION_CODES] })

/**
 * A Global 1940 game in which each turn buys six units, raids, repairs, captures twice and collects.
 * @param {number} length
 * @returns {Ledger}
 */
function globalGame(length) {
  let ledger = replay(
    { id: 'game', format: FORMAT, rules: GLOBAL_1940, setup: GLOBAL_1940_SETUP },
    [],
  )
  for (let turn = 0; lengthOf(ledger) < length; turn++) {
    const { state } = ledger
    const player = state.players.find(({ id }) => id === state.turn.player)
    if (!player) throw new Error('Nobody is to play')
    const actor = player.id
    const enemy = state.places.filter((place) => place.owner && !isFriendly(state, place, player))
    const plain = enemy.filter(({ buildings }) => buildings.length === 0)
    const factory = enemy.filter(({ buildings }) => buildings[0]?.kind === 'factory')
    const damaged = state.places.find(
      ({ owner, buildings }) => owner === actor && buildings[0]?.damage,
    )
    const order = ['infantry', 'infantry', 'infantry', 'infantry', 'artillery', 'tank'].map(
      (unit) => ({ unit, lot: /** @type {const} */ ('single') }),
    )
    /** @type {(places: typeof enemy, offset: number) => string} */
    const pick = (places, offset) => places[(turn * 7 + offset) % places.length]?.id ?? 'nowhere'
    /** @type {import('@/core/actions/action').Action[]} */
    const actions = [
      { kind: 'buy', actor, order },
      {
        kind: 'raid',
        actor,
        place: pick(factory, 0),
        strikes: [{ kind: 'entered', building: 'factory', damage: 2 }],
      },
      {
        kind: 'repair',
        actor,
        jobs: [
          {
            place: damaged?.id ?? 'nowhere',
            building: 'factory',
            points: damaged?.buildings[0]?.damage ?? 1,
          },
        ],
      },
      { kind: 'capture', actor, place: pick(plain, 0) },
      { kind: 'capture', actor, place: pick(plain, 3) },
      { kind: 'end-turn', actor },
    ]
    for (const action of actions) if (lengthOf(ledger) < length) ledger = played(ledger, action)
  }
  return ledger
}

/**
 * Two phones play 200 entries each, apart, from a game of `length`. One then takes in the other's.
 * @param {number} length
 * @returns {number} How long that takes, from parsing the records to the merged table.
 */
export function timeMerge(length) {
  const whole = globalGame(length + 201)
  const entries = entriesOf(whole)
  /** @type {import('@/core/merging/record').Root} */
  const root = {
    kind: 'root',
    id: 'root',
    format: FORMAT,
    name: '',
    createdAt: 0,
    game: whole.game,
    entries: entries.slice(0, length),
  }
  const [here, there] = [new RecordTree(root), new RecordTree(root)]
  /** @type {(tree: RecordTree, device: string, action: import('@/core/actions/action').Action) => string} */
  const publish = (tree, device, action) => {
    const id = `${device}${tree.head.weight}`
    const tap = {
      stamp: { id, device, at: 0 },
      intent: { kind: /** @type {const} */ ('act'), action, waive: [...OBJECTION_CODES] },
      madeIn: turnNameOf(tree.ledger.state),
    }
    const record = tapRecord(tree, tap, headOf(tree.ledger), `record-${id}`)
    tree.add([record])
    return tableRecordText(record)
  }
  const actions = entries
    .slice(length)
    .flatMap((entry) => (entry.kind === 'act' ? entry.step.action : []))
  const texts = actions.slice(0, 200).map((action) => publish(there, 'b', action))
  for (const at of actions.keys())
    publish(here, 'a', { kind: 'rename-player', player: 'italy', name: `Name ${at}` })

  const start = performance.now()
  here.add(texts.map(readTableRecord).filter((record) => record?.kind === 'taps'))
  const merge = mergeRecord(here, 'merge')
  if (!merge || merge.items.filter(({ entry }) => entry).length !== 200)
    throw new Error('The strays were not carried')
  here.add([JSON.parse(tableRecordText(merge))])
  if (lengthOf(here.ledger) !== length + 401) throw new Error('The merge is not in the game')
  return performance.now() - start
}

/** @type {(ledger: Ledger, count: number) => string} */
function backupOf(ledger, count) {
  const games = Array.from({ length: count }, (_, index) => ({
    name: `Game ${index + 1}`,
    createdAt: 1.7e12,
    updatedAt: 1.7e12 + index,
    game: { ...ledger.game, id: `game-${index}` },
    head: headOf(ledger),
    entries: entriesOf(ledger),
  }))
  return packBackup({ ...EMPTY_BACKUP, games }).text
}

/** @type {(length: number, count?: number) => string} */
export const globalBackup = (length, count = 1) => backupOf(globalGame(length), count)

/**
 * That game, once its first captures have been struck one by one.
 * @type {(length: number, corrections: number) => string}
 */
export function correctedBackup(length, corrections) {
  let ledger = globalGame(length)
  const captures = entriesOf(ledger).filter(
    (entry) => entry.kind === 'act' && entry.step.action.kind === 'capture',
  )
  for (const { id } of captures) {
    if (lengthOf(ledger) === length + corrections) break
    const correction = { kind: /** @type {const} */ ('strike'), step: id }
    const plan = planCorrection(ledger, correction, 'preview')
    if (plan) ledger = tapped(ledger, { kind: 'correct', correction, seen: warningsIn(plan) })
  }
  return backupOf(ledger, 1)
}

/** @returns {string} A battle of twelve units a side. */
export function battleBackup() {
  const units = Array.from({ length: 12 }, (_, index) => ({
    name: `Squad ${index + 1}`,
    cost: 125,
    models: 10,
  }))
  const start = replay(
    { id: 'game', format: FORMAT, rules: UNIT_POINTS, setup: UNIT_POINTS_SETUP },
    [],
  )
  const fielded = start.state.players.reduce(
    (ledger, { id }) =>
      played(ledger, { kind: 'field-army', army: id, player: id, list: { name: 'Host', units } }),
    start,
  )
  return backupOf(fielded, 1)
}
