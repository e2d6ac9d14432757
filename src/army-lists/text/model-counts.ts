import { sum } from '@/core/model/lists'
import { isArmed, isGroupName, namesAModel, namesAWeapon } from '../common/unit-names'
import { countedName } from './unit-label'
import { isUnder, type Line } from './lines'
import type { Entry } from './outline'

// How many models a unit has, from the lines under it. Each builder has its own way.

export interface ModelCount {
  models: number
  guessed?: boolean
}

export interface Branch {
  line: Line
  children: Branch[]
}

/** What the whole list shows of how it was written, which one unit's lines may not. */
export interface Dialect {
  /** Models' weapons stand under them. */
  nests: boolean
  /** The Games Workshop app with its indentation lost: only the first of each run has a bullet. */
  runsOn: boolean
  /** It says more of its units than their names and costs. */
  isDetailed: boolean
}

const NOT_A_MODEL =
  /^(categories|rules|abilities|profiles|selections|unit|weapons?|enhancements?|e):/i
const FEWEST_THAT_MUST_BE_MODELS = 4

export function branchesOf(lines: readonly Line[]): Branch[] {
  const top: Branch[] = []
  const open: Branch[] = []
  for (const line of lines) {
    while (open.length > 0 && !isUnder(line, open.at(-1)?.line ?? line)) open.pop()
    const branch = { line, children: [] }
    ;(open.at(-1)?.children ?? top).push(branch)
    open.push(branch)
  }
  return top
}

const bulleted = (entry: Entry): Line[] => entry.details.filter(({ bullet }) => bullet)
const isCounted = ({ body }: Line): boolean => /^\d+ ?[x×] /i.test(body)
const countOf = ({ body }: Line): number => countedName(body).models ?? 1

export function dialectOf(entries: readonly Entry[]): Dialect {
  const nests = entries.some((entry) =>
    branchesOf(bulleted(entry)).some(({ children }) => children.length > 0),
  )
  const runsOn = entries.some(({ details }) =>
    details.some(
      (line, index) => !line.bullet && isCounted(line) && details[index - 1]?.bullet === '•',
    ),
  )
  const isDetailed = entries.some(
    ({ details, label, price }) => details.length > 0 || label.models || price.after,
  )
  return { nests, runsOn: runsOn && !nests, isDetailed }
}

function isNamedLikeModel({ body }: Line, unit: string): boolean {
  const [name = ''] = countedName(body).name.split(':')
  return !NOT_A_MODEL.test(body) && (namesAModel(name, unit) || isArmed(name))
}

/** A bullet with bullets under it is a model, unless it only groups others that are. */
function nested(branches: readonly Branch[], unit: string): number {
  const parents = branches.filter(({ children }) => children.length > 0)
  const isSquad = parents.some(({ line }) => isCounted(line) || isNamedLikeModel(line, unit))
  return sum(parents, ({ line, children }) => {
    if (isCounted(line)) return countOf(line)
    const inside = nested(children, unit)
    return inside > 0 || line.body.includes(':') ? inside : Number(isSquad)
  })
}

/** Counted bullets take turns: a model, the first of its weapons, the next model. */
function alternating(entry: Entry): number {
  const counted = bulleted(entry).filter(isCounted)
  return counted.length % 2 === 0
    ? sum(
        counted.filter((_, index) => index % 2 === 0),
        countOf,
      )
    : 0
}

/** BattleScribe leaves out a count of one, and puts a model's weapons after a colon. */
function dotted(branches: readonly Branch[], unit: string): number {
  const isModel = ({ line }: Branch): boolean =>
    isNamedLikeModel(line, unit) ||
    (isCounted(line) && (line.body.includes(':') || countOf(line) >= FEWEST_THAT_MUST_BE_MODELS))
  const isSquad = branches.some(isModel)
  return sum(branches, (branch) => {
    const { line, children } = branch
    if (NOT_A_MODEL.test(line.body)) return 0
    const inside = sum(children.filter(isModel), (child) => dotted([child], unit))
    if (!isCounted(line) && inside > 0) return inside
    const carriesGear = children.length > 0 || line.body.includes(':')
    const isListedApart =
      line.depth === 1 && isGroupName(unit) && !namesAWeapon(line.body.replace(/ ?[:([].*/, ''))
    return isModel(branch) || isListedApart || (isSquad && carriesGear) ? countOf(line) : 0
  })
}

/** "Ghouls [50pts]: 10x Ghoul, Banner" */
function inline({ price }: Entry, unit: string): number {
  const items = price.after
    .replace(/\([^()]*\)/g, '')
    .replace(/\[[^\]]*pts\]/gi, '')
    .split(/[,:[\]]/)
  const counted = items.map((item) => countedName(item.trim()))
  return sum(counted, ({ name, models = 0 }) =>
    namesAModel(name, unit) ||
    (isGroupName(unit) && models >= FEWEST_THAT_MUST_BE_MODELS && !namesAWeapon(name))
      ? models
      : 0,
  )
}

/** With no structure to go by, the names have to do. */
function byName({ details }: Entry, unit: string): number {
  const spelledOut = details.filter(({ body }) => /^\d+ [x×] /i.test(body))
  const isModel = (line: Line): boolean =>
    !/^\d+ with /i.test(line.body) &&
    (isNamedLikeModel(line, unit) ||
      (spelledOut.includes(line) && countOf(line) >= FEWEST_THAT_MUST_BE_MODELS))
  const [first] = details.filter(isCounted)
  const isMany =
    first && countOf(first) >= FEWEST_THAT_MUST_BE_MODELS - 1 && !namesAWeapon(first.body)
  return sum(details.filter(isModel), countOf) || (isMany ? countOf(first) : 0)
}

/** Undefined where the lines name no model. */
export function modelsUnder(entry: Entry, dialect: Dialect): ModelCount | undefined {
  const { name } = entry.label
  const lines = bulleted(entry)
  const branches = branchesOf(lines)
  const found = (models: number, guessed = false): ModelCount | undefined =>
    models > 0 ? { models, guessed } : undefined

  if (lines[0]?.bullet === '.') return found(dotted(branches, name) + inline(entry, name))
  if (entry.price.style === 'bracketed' && /^(:| ?\[)/.test(entry.price.after)) {
    const tops = branches.map(({ line }) => line).filter(isCounted)
    return found(sum(tops, countOf) || inline(entry, name))
  }
  if (dialect.nests && entry.price.style === 'bracketed') return found(nested(branches, name))
  if (dialect.runsOn) return found(alternating(entry))
  return found(byName(entry, name), true)
}
