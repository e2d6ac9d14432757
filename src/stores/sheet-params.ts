import type { NumberTarget } from '@/core/actions/set-number'
import type { Phase } from '@/core/blocks/phases'
import type { Id } from '@/core/model/values'
import type { BuildingKind, Loss, RuleId } from '@/core/model/vocabulary'
import type { SheetName } from './sheet-names'

/** `as` records for a player whose go it is not. */
type Acting = { as?: Id }

/** What each sheet is told through its address. One that is not listed is told nothing. */
interface ParamsByName {
  buy: Acting & { ahead?: 'yes'; view?: 'where' }
  collect: Acting
  capture: Acting
  'capture-place': Acting & { place: Id }
  raid: Acting
  'raid-place': Acting & { place: Id }
  build: Acting & { place?: Id; building?: BuildingKind }
  repair: Acting & { place?: Id; building?: BuildingKind }
  research: Acting
  wars: Acting
  resource: Acting
  /** `types` are the revealed blocks, with commas between them. */
  'block-lost': Acting & { types?: string }
  count: { loss: Loss }
  'add-army': { player: Id }
  'review-army': { player: Id }
  'review-saved-army': { army?: Id }
  'add-unit': { army: Id }
  unit: { unit: Id; part?: string }
  'edit-unit': { unit: Id }
  combine: { unit: Id }
  squadron: { unit: Id }
  'quick-score': { player: Id }
  phase: { phase: Phase }
  'house-rules': { about?: RuleId }
  books: { player: Id; view?: 'income' }
  'rename-player': { player: Id }
  'played-by': { player: Id }
  'by-hand': Acting
  'set-number': NumberTarget
  place: { place: Id }
  'setup-place': { place?: Id; owner?: Id }
  'add-place': { captor?: Id }
  'edit-place': { place: Id }
  power: { player: Id }
  entrant: { player: Id }
  swap: { player: Id }
  'event-table': { round: string; player: Id }
  /** A battle on this phone brings its code along. */
  'scan-result': { code?: string }
  column: { column?: Id }
  mission: { mission?: Id }
  person: { person: Id }
  game: { game?: Id }
  'rename-game': { game: Id }
  backup: { game?: Id }
  'delete-game': { game: Id }
  merge: { game: Id; other: Id }
}

/** With `then`, a sheet that is done leads back to the one that it interrupted. */
type SheetParams<Name extends SheetName> = {
  then?: 'back'
} & (Name extends keyof ParamsByName ? ParamsByName[Name] : unknown)

/** A sheet's name with its own parameters, which may be left out only if it needs none. */
export type SheetCall = {
  [Name in SheetName]: { then?: 'back' } extends SheetParams<Name>
    ? [name: Name, params?: SheetParams<Name>]
    : [name: Name, params: SheetParams<Name>]
}[SheetName]

type KeysOfAny<Params> = Params extends unknown ? keyof Params : never

/** `rule` and `ruleset` belong to the reference, which opens over any sheet. */
export type ParamName =
  KeysOfAny<ParamsByName[keyof ParamsByName]> | 'then' | 'sheet' | 'rule' | 'ruleset'
