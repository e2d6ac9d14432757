import { decide } from '@/core/actions/decide'
import { withChanges } from '@/core/house-rules/settings'
import { planCorrection, warningsIn } from '@/core/ledger/correction'
import { lastPlayed } from '@/core/ledger/course'
import { FORMAT } from '@/core/ledger/format'
import { entryFor } from '@/core/ledger/intent'
import { extend, replay } from '@/core/ledger/ledger'
import { fromTop } from '@/core/ledger/stack'
import {
  BLOCK_CAMPAIGN,
  defaultPlayer,
  defaultSetup,
  homeCities,
} from '@/core/rulesets/block-campaign/standard'
import { standardOf } from '@/core/rulesets/catalogue'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { defaultScenario, VICTORY } from '@/core/rulesets/victory/standard'

export const BLUE = 'p1'
export const RED = 'p2'
export const GREEN = 'p3'

export function gameOf({ rules = BLOCK_CAMPAIGN, setup = defaultSetup() } = {}) {
  return { id: 'game', format: FORMAT, rules, setup }
}

/** One player on each of the sides given, with the default cities. */
export function seated(...sides) {
  const colours = ['blue', 'red', 'green', 'orange']
  const players = sides.map((side, seat) => defaultPlayer(`p${seat + 1}`, colours[seat], side))
  return { players, places: players.flatMap((player) => homeCities(player.id)) }
}

export function placeOf(id, facts = {}) {
  const plain = { kind: 'city', value: 1, coast: false, owner: null, buildings: [] }
  return { id, name: id, ...plain, originalOwner: facts.owner ?? null, ...facts }
}

export const steps = (unit, count, place) =>
  Array(count).fill({ unit, lot: 'single', ...(place && { place }) })
export const blocks = (unit, count = 1) => Array(count).fill({ unit, lot: 'block' })

export const asChanges = (changes) =>
  Object.entries(changes).map(([setting, value]) => ({ setting, value }))

/** A game played in memory through the same doors as the app. */
export class Table {
  entries = []

  constructor(options) {
    this.ledger = replay(gameOf(options), [])
  }

  get state() {
    return this.ledger.state
  }

  /** The action, as taken by the player to play. */
  move(kind, details = {}) {
    return { kind, actor: this.state.turn.player, ...details }
  }

  objections(kind, details) {
    return decide(this.state, this.move(kind, details)).objections.map(({ code }) => code)
  }

  attempt(intent) {
    const entry = entryFor(this.ledger, intent, {
      id: `e${this.entries.length}`,
      device: 'd',
      at: 0,
    })
    if (entry) {
      this.entries.push(entry)
      this.ledger = extend(this.ledger, [entry])
    }
    return entry
  }

  record(action, waive = []) {
    if (this.attempt({ kind: 'act', action, waive })) return this
    throw new Error(JSON.stringify(decide(this.state, action).objections))
  }

  play(kind, details, waive) {
    return this.record(this.move(kind, details), waive)
  }

  endTurns(count) {
    for (let turn = 0; turn < count; turn++) this.play('end-turn')
    return this
  }

  /** Ends turns until it is that player's. */
  until(player) {
    while (this.state.turn.player !== player) this.play('end-turn')
    return this
  }

  /** Changes who holds the places, with no fighting. */
  give(owner, ...places) {
    for (const place of places.filter((id) => this.place(id).owner !== owner)) {
      this.record({ kind: 'edit-place', place, changes: { owner } })
    }
    return this
  }

  raid(place, building, damage) {
    return this.play('raid', { place, strikes: [{ kind: 'entered', building, damage }] })
  }

  set(target, value) {
    return this.record({ kind: 'set-number', target, value })
  }

  change(changes) {
    return this.record({ kind: 'change-rules', changes: asChanges(changes) })
  }

  fund(player, value) {
    return this.set({ number: 'treasury', player }, value)
  }

  /** Accepts whatever the preview would warn of. */
  correct(correction) {
    const plan = planCorrection(this.ledger, correction, 'preview')
    return plan && this.attempt({ kind: 'correct', correction, seen: warningsIn(plan) })
  }

  /** The steps that stand, oldest first. */
  get steps() {
    return [...fromTop(this.ledger.course)].reverse().map(({ step }) => step)
  }

  /** The last step that stands, with the table on either side of it. */
  get last() {
    return lastPlayed(this.ledger.opening, this.ledger.course)
  }

  undo() {
    return this.attempt({ kind: 'undo', target: this.ledger.done?.top.entry.id ?? 'none' })
  }

  redo() {
    return this.attempt({ kind: 'redo', target: this.ledger.undone?.top.entry.id ?? 'none' })
  }

  player(id) {
    return this.state.players.find((player) => player.id === id)
  }

  treasuries() {
    return this.state.players.map((player) => player.treasury)
  }

  place(id) {
    return this.state.places.find((place) => place.id === id)
  }

  building(place, kind) {
    return this.place(place).buildings.find((building) => building.kind === kind)
  }
}

export function scenario(changes = {}, setup = defaultScenario()) {
  const { rules, refused } = withChanges(VICTORY, setup, asChanges(changes))
  if (refused.length > 0) throw new Error(JSON.stringify(refused))
  return new Table({ rules, setup })
}

export function globalTable(rules = {}, setup = {}) {
  return new Table({
    rules: { ...GLOBAL_1940, ...rules },
    setup: { ...GLOBAL_1940_SETUP, ...setup },
  })
}

export const PRINTED = {
  global: await standardOf('global-1940-printed'),
  europe: await standardOf('europe-1940'),
  pacific: await standardOf('pacific-1940'),
}

/** A printed game under some house rules. */
export function printedTable(game = 'global', changes = {}, setup = {}) {
  const standard = PRINTED[game]
  const { rules, refused } = withChanges(standard.rules, standard.setup, asChanges(changes))
  if (refused.length > 0) throw new Error(JSON.stringify(refused))
  return new Table({ rules, setup: { ...standard.setup, ...setup } })
}
