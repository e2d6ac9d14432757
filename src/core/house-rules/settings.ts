import { sameData } from '../model/plain-data'
import type { Ruleset } from '../model/ruleset'
import type { Changes, Value } from '../model/saved-items'
import type { Setup } from '../model/setup'
import type { State } from '../model/state'
import { blockSettings } from './block-settings'
import { buildingSettings } from './building-settings'
import { accepts, type Setting } from './setting'
import { turnSettings } from './turn-settings'
import { winningSettings } from './winning-settings'

/** The players and places that the rules are for, before the game or in it. */
export type Table = Setup | State

/** One that another brings into being comes after it. */
function candidates(rules: Ruleset, table: Table): Setting[] {
  return [
    ...winningSettings(rules, table),
    ...turnSettings(rules),
    ...buildingSettings(rules),
    ...blockSettings(rules),
  ]
}

export function settingsOf(rules: Ruleset, table: Table): Setting[] {
  return candidates(rules, table).filter(({ read }) => read(rules) !== undefined)
}

/** The changes that these rules have no setting for, or that it does not accept, are `refused`. */
export function withChanges(
  base: Ruleset,
  table: Table,
  changes: Changes,
): { rules: Ruleset; refused: Changes } {
  const rules = { ...structuredClone({ ...base, board: undefined }), board: base.board }
  const waiting = new Set(changes)
  for (const { id, input, read, write } of candidates(base, table)) {
    for (const change of changes.filter(({ setting }) => setting === id)) {
      if (read(rules) === undefined || !accepts(input, change.value)) continue
      if (!isSame(input, read(rules), change.value)) write(rules, structuredClone(change.value))
      waiting.delete(change)
    }
  }
  return { rules, refused: [...waiting] }
}

function isSame({ kind }: Setting['input'], a: Value | undefined, b: Value | undefined): boolean {
  const plain = (value: Value | undefined): unknown =>
    kind === 'some' && Array.isArray(value) ? value.toSorted() : value
  return sameData(plain(a), plain(b))
}

export interface Difference {
  setting: Setting
  /** Undefined where the other rules have no such setting. */
  from: Value | undefined
  to: Value
}

function compared(from: Ruleset, to: Ruleset, table: Table): Difference[] {
  return candidates(to, table).flatMap((setting) => {
    const [before, after] = [setting.read(from), setting.read(to)]
    return after === undefined || isSame(setting.input, before, after)
      ? []
      : { setting, from: before, to: after }
  })
}

function asChange({ setting, to }: Difference): Changes[number] {
  return { setting: setting.id, value: to }
}

/** A setting that a switch brings into being is compared with the value that it starts with. */
export function differences(from: Ruleset, to: Ruleset, table: Table): Difference[] {
  const found = compared(from, to, table)
  if (found.every((each) => each.from !== undefined)) return found
  const { rules: switched } = withChanges(
    from,
    table,
    found.filter((each) => each.from !== undefined).map(asChange),
  )
  return found
    .map((each) => ({ ...each, from: each.from ?? each.setting.read(switched) }))
    .filter((each) => !isSame(each.setting.input, each.from, each.to))
}

/** The changes that are a table's habits, and not one scenario's terms. */
export function houseRulesIn(from: Ruleset, to: Ruleset, table: Table): Changes {
  return differences(from, to, table)
    .filter(({ setting }) => !setting.isTerm)
    .map(asChange)
}

/** The standard rules with a set's changes, on the terms of the present scenario. */
export function withHouseRules(
  current: Ruleset,
  standard: Ruleset,
  table: Table,
  changes: Changes,
): ReturnType<typeof withChanges> {
  const back = houseRulesIn(current, standard, table)
  return withChanges(withChanges(current, table, back).rules, table, changes)
}

export function changesBetween(from: Ruleset, to: Ruleset, table: Table): Changes {
  return differences(from, to, table).map(asChange)
}
