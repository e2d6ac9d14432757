import { exact, sum } from '@/core/model/lists'
import { isRecord } from '@/core/model/plain-data'
import { parseAmount } from '../common/amounts'
import { tidy } from '../common/parsed-army'
import { plainText } from '../common/plain-text'
import { Refusal } from '../common/refusal'
import { isGroupName } from '../common/unit-names'

/** An element of a roster, from XML or JSON, of which nothing is trusted. */
export type RosterNode = Record<string, unknown>

/** A profile that has Wounds or Hull Points. */
export interface Stat {
  profile: string
  kind: 'wounds' | 'hullPoints'
  value: number
  walks: boolean
}

export interface Selection {
  name: string
  customName?: string
  /** It misleads both ways: squads come as `upgrade`, and configuration as `unit`. */
  type: string
  number: number
  /** Its own, already multiplied by its number. */
  cost: number
  stats: Stat[]
  isWeapon: boolean
  hasArmour: boolean
  children: Selection[]
}

const STAT_KINDS = new Map<string, Stat['kind']>([
  ['w', 'wounds'],
  ['wounds', 'wounds'],
  ['health', 'wounds'],
  ['hp', 'hullPoints'],
  ['hull points', 'hullPoints'],
])

/** Only names and figures are read, so more than this is never needed. */
const LONGEST_TEXT = 1000

export function isCatalogueRoot(name: string): boolean {
  return /^(catalogue|gameSystem|dataIndex)$/i.test(name)
}

export function listIn(node: RosterNode, key: string): RosterNode[] {
  const value = node[key]
  if (value === undefined || value === null || value === '') return []
  const list: unknown[] = Array.isArray(value) ? value : [value]
  if (!list.every(isRecord)) throw new Refusal('damaged')
  return list
}

export function fieldText(node: RosterNode, key: string): string {
  const value = node[key]
  return typeof value === 'string' || typeof value === 'number'
    ? tidy(plainText(String(value).slice(0, LONGEST_TEXT)))
    : ''
}

function numberIn(node: RosterNode, key: string): number | undefined {
  const text = fieldText(node, key)
  if (text === '') return undefined
  // A builder writes "12.125" for twelve and an eighth, so a plain number is taken as it stands.
  const value = Number.isFinite(Number(text)) ? Number(text) : parseAmount(text)
  if (value === undefined) throw new Refusal('bad-number', text)
  return exact(value)
}

/** The points among a node's costs or limits, or in the attribute that older schemas use. */
export function pointsIn(node: RosterNode, list: string, attribute: string): number | undefined {
  const amounts = listIn(node, list)
    .filter((cost) => /^(pts|points|point\(s\))$/i.test(fieldText(cost, 'name')))
    .map((cost) => numberIn(cost, 'value') ?? 0)
  return amounts.length > 0 ? sum(amounts, (amount) => amount) : numberIn(node, attribute)
}

function kindOf(profile: RosterNode): string {
  return (
    fieldText(profile, 'typeName') ||
    fieldText(profile, 'profileTypeName') ||
    fieldText(profile, 'type')
  )
}

function statIn(profile: RosterNode): Stat[] {
  const found = listIn(profile, 'characteristics').flatMap((each) => {
    const kind = STAT_KINDS.get(fieldText(each, 'name').toLowerCase())
    // Damage tables have values such as "7-12+" and "N/A".
    const digits =
      kind && /^([1-9]\d{0,2})\*?$/.exec(fieldText(each, 'value') || fieldText(each, '$text'))
    return kind && digits ? { kind, value: Number(digits[1]) } : []
  })
  const stat = found.find(({ kind }) => kind === 'hullPoints') ?? found[0]
  const walks = /walker/i.test(kindOf(profile))
  return stat ? [{ ...stat, profile: fieldText(profile, 'name'), walks }] : []
}

export function selectionFrom(node: RosterNode): Selection {
  const profiles = listIn(node, 'profiles')
  return {
    name: fieldText(node, 'name'),
    customName: fieldText(node, 'customName') || undefined,
    type: fieldText(node, 'type').toLowerCase(),
    number: Math.max(1, Math.round(numberIn(node, 'number') ?? 1)),
    cost: pointsIn(node, 'costs', 'points') ?? 0,
    stats: profiles.flatMap(statIn),
    isWeapon: profiles.some((profile) => /weapon|wargear/i.test(kindOf(profile))),
    hasArmour: profiles.some((profile) => /vehicle/i.test(kindOf(profile))),
    children: listIn(node, 'selections').map(selectionFrom),
  }
}

export function totalCost({ cost, children }: Selection): number {
  return exact(cost + sum(children, totalCost))
}

export function anywhere(node: Selection, test: (each: Selection) => boolean): boolean {
  return test(node) || node.children.some((child) => anywhere(child, test))
}

export function has(kind: Stat['kind']): (node: Selection) => boolean {
  return ({ stats }) => stats.some((stat) => stat.kind === kind)
}

/** Something that stands on the table, as opposed to a weapon or an option. */
export function isBody({ type, stats }: Selection): boolean {
  return type === 'model' || stats.length > 0
}

/** It was paid for itself, and has the Wounds of a hero and not of a squad's trooper. */
export function isCharacterLike({ name, type, cost, stats }: Selection): boolean {
  const isHeroic = stats.some(({ kind, value }) => kind === 'wounds' && value > 1)
  const isPlural = /[^aeiosu]s$|[^s]es$|z$/i.test(name)
  return cost > 0 && isHeroic && (type === 'model' || !(isPlural || isGroupName(name)))
}

export function holdsBodies({ children }: Selection): boolean {
  return children.some((child) => anywhere(child, isBody))
}

export function isUnit(node: Selection): boolean {
  return anywhere(node, (each) => each.cost !== 0 || isBody(each))
}
