import type { Support, Technology } from '../model/research'
import type { UnitType } from '../model/ruleset'
import type { Id } from '../model/values'
import type { BattleSide } from '../model/vocabulary'
import { antiAircraftHitsOn } from '../powers/technologies'
import { ANTI_AIRCRAFT, ROLES, SUPPORT } from './battle'
import { hitsOnBestOf, type Spread, type Volley } from './dice'

/** Units differ in which hits can strike them. The surface includes the land. */
type Layer = 'air' | 'under' | 'surface'
export type Layers = Record<Layer, number>

export interface Group {
  type: UnitType
  count: number
}

/** A stretch of the order of loss. It starts after `from` of its layer's losses. */
interface Run extends Group {
  layer: Layer
  from: number
  isFirstHit: boolean
}

/** What is left of a side. Each layer is lost in its order, so three numbers say it all. */
export interface Remnant {
  id: number
  lost: Layers
  hitsTaken: number
  groups: Group[]
  left: Layers
  /** As `left`, without transports and AAA. */
  fighting: Layers
  /** Its dice, by the layer that fires them. */
  volleys: Record<Layer, Volley[]>
  hasDestroyer: boolean
  /** Filled in on demand, by the layers that fire together. */
  spreads: (Spread | undefined)[]
  /** Filled in on demand: what is left after so many hits that can strike anything. */
  chain: Remnant[]
}

function layerOf({ id, domain }: UnitType): Layer {
  return domain === 'air' ? 'air' : id === ROLES.submarine ? 'under' : 'surface'
}

function runsOf(groups: readonly Group[]): Run[] {
  const isTransport = ({ type }: Group): boolean => type.id === ROLES.transport
  const firstHits = groups.map(({ type, count }) => ({
    type,
    count: count * ((type.stats?.hitPoints ?? 1) - 1),
    isFirstHit: true,
  }))
  const losses = [...groups.filter((each) => !isTransport(each)), ...groups.filter(isTransport)]
  const taken: Layers = { air: 0, under: 0, surface: 0 }
  return [...firstHits, ...losses.map((group) => ({ ...group, isFirstHit: false }))]
    .filter(({ count }) => count > 0)
    .map(({ type, count, isFirstHit }) => {
      const layer = layerOf(type)
      return { type, count, isFirstHit, layer, from: (taken[layer] += count) - count }
    })
}

export function countOf(groups: readonly Group[], counts: (type: UnitType) => boolean): number {
  return groups.reduce((total, { type, count }) => total + (counts(type) ? count : 0), 0)
}

function volleysOf(
  groups: readonly Group[],
  side: BattleSide,
  support: readonly Support[],
): Record<Layer, Volley[]> {
  const volleys: Record<Layer, Volley[]> = { air: [], under: [], surface: [] }
  const among = (ids: Id[]) => (type: UnitType) => ids.includes(type.id)
  const supports = support.map((rule) => ({
    ...rule,
    free: countOf(groups, among(rule.by)),
  }))
  for (const { type, count } of groups) {
    const usual = type.stats?.[side === 'attacker' ? 'attack' : 'defence'] ?? 0
    const hitsOn = side === 'attacker' ? hitsOnBestOf(usual, type.bestOf ?? 1) : usual
    let alone = count
    const lifted = supports
      .filter(({ lifts }) => lifts.includes(type.id))
      .map((each) => {
        const dice = Math.min(alone, each.free)
        each.free -= dice
        alone -= dice
        return { dice, hitsOn: Math.max(hitsOn, each.to) }
      })
    volleys[layerOf(type)].push(
      ...[...lifted, { dice: alone, hitsOn }].filter(
        (volley) => volley.dice > 0 && volley.hitsOn > 0,
      ),
    )
  }
  return volleys
}

/** One side, and every remnant of it that the battle has reached so far. */
export class Force {
  readonly remnants: Remnant[] = []
  /** Fire only ever leads to a later one of these. */
  readonly byHitsTaken: Remnant[][] = []
  readonly whole: Remnant
  readonly antiAircraftHitsOn: number
  private readonly support: Support[]
  private readonly runs: Run[]
  private readonly known = new Map<number, Remnant>()
  private readonly radix: number

  constructor(
    groups: readonly Group[],
    private readonly side: BattleSide,
    technologies: readonly Technology[] = [],
  ) {
    this.antiAircraftHitsOn = antiAircraftHitsOn(ANTI_AIRCRAFT.hitsOn, technologies)
    // Support that can lift fewer kinds is used up first, so that none goes to waste.
    this.support = (
      side === 'attacker' ? [...SUPPORT, ...technologies.flatMap((each) => each.support ?? [])] : []
    ).sort((a, b) => a.lifts.length - b.lifts.length)
    this.runs = runsOf(groups)
    this.radix = countOf(this.runs, () => true) + 1
    this.whole = this.remnant(0, 0, 0)
  }

  /**
   * Goes down the order of loss, taking each loss that a hit can still be matched to. Hits that are
   * barred from one layer each can be matched as long as no layer takes more than may strike it.
   */
  after({ lost }: Remnant, hits: number, most: Layers): Remnant {
    let { air, under, surface } = lost
    for (const { layer, from, count } of this.runs) {
      const before = layer === 'air' ? air : layer === 'under' ? under : surface
      const taken = Math.min(hits, from + count - before, lost[layer] + most[layer] - before)
      if (taken <= 0) continue
      if (layer === 'air') air += taken
      else if (layer === 'under') under += taken
      else surface += taken
      hits -= taken
    }
    return this.remnant(air, under, surface)
  }

  /** The remnant, and what each further hit leaves of it, where any hit can strike anything. */
  chainFrom(start: Remnant): Remnant[] {
    const length = this.radix - start.hitsTaken
    return this.chainTo(start, length - 1).slice(0, length)
  }

  /** The same, as far as so many hits at least. */
  chainTo(start: Remnant, hits: number): Remnant[] {
    const { chain } = start
    for (let next = chain.length; next <= hits; next++)
      chain.push(this.after(start, next, { air: next, under: next, surface: next }))
    return chain
  }

  private remnant(air: number, under: number, surface: number): Remnant {
    const key = (air * this.radix + under) * this.radix + surface
    return this.known.get(key) ?? this.add(key, { air, under, surface })
  }

  private add(key: number, lost: Layers): Remnant {
    const groups = this.runs.flatMap(({ type, count, layer, from, isFirstHit }) => {
      const left = Math.min(count, from + count - lost[layer])
      return isFirstHit || left <= 0 ? [] : { type, count: left }
    })
    const byLayer = (counts: (type: UnitType) => boolean): Layers => {
      const of = (layer: Layer): number =>
        countOf(groups, (type) => layerOf(type) === layer && counts(type))
      return { air: of('air'), under: of('under'), surface: of('surface') }
    }
    const remnant: Remnant = {
      id: this.remnants.length,
      lost,
      hitsTaken: lost.air + lost.under + lost.surface,
      groups,
      left: byLayer(() => true),
      fighting: byLayer(({ id }) => id !== ROLES.transport && id !== ROLES.antiAircraft),
      volleys: volleysOf(groups, this.side, this.support),
      hasDestroyer: groups.some(({ type }) => type.id === ROLES.destroyer),
      spreads: [],
      chain: [],
    }
    this.known.set(key, remnant)
    this.remnants.push(remnant)
    ;(this.byHitsTaken[remnant.hitsTaken] ??= []).push(remnant)
    return remnant
  }
}
