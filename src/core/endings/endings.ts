import type { Victory } from '../model/result'
import type { Ending, Ruleset } from '../model/ruleset'
import type { State } from '../model/state'
import type { Id } from '../model/values'

export interface Holdings {
  side: Id
  cities: number
  victoryCities: number
}

export function lastRound(rules: Ruleset): number | undefined {
  return rules.endings?.find((ending) => ending.kind === 'last-round')?.round
}

export function isPastLastRound({ rules, turn }: State): boolean {
  return turn.round > (lastRound(rules) ?? Infinity)
}

function targetsIn(rules: Ruleset): { side: Id; cities: number }[] {
  return rules.endings?.find((ending) => ending.kind === 'victory-cities')?.targets ?? []
}

/** Without a side, that of the first. */
export function victoryCityTarget(rules: Ruleset, side?: Id): number | undefined {
  return targetsIn(rules).find((target) => side === undefined || target.side === side)?.cities
}

function withEnding(rules: Ruleset, kind: Ending['kind'], ending: Ending | null): Ruleset {
  const others = (rules.endings ?? []).filter((other) => other.kind !== kind)
  return { ...rules, endings: ending ? [...others, ending] : others }
}

export function withLastRound(rules: Ruleset, round: number): Ruleset {
  return withEnding(rules, 'last-round', { kind: 'last-round', round })
}

/** Gives these sides that target, or with 0 none, and leaves the others theirs. */
export function withVictoryCityTarget(
  rules: Ruleset,
  sides: readonly Id[],
  cities: number,
): Ruleset {
  const others = targetsIn(rules).filter(({ side }) => !sides.includes(side))
  const targets = [...others, ...(cities > 0 ? sides.map((side) => ({ side, cities })) : [])]
  const ending = targets.length > 0 ? ({ kind: 'victory-cities', targets } as const) : null
  return withEnding(rules, 'victory-cities', ending)
}

/** Sides that meet an ending together have not won. */
export function outrightVictory(rules: Ruleset, holdings: readonly Holdings[]): Victory | null {
  const withCities = only(holdings.filter(({ cities }) => cities > 0))
  if (withCities && rules.endings?.some((ending) => ending.kind === 'last-city')) {
    return { side: withCities.side, by: 'last-city' }
  }
  const atTarget = only(
    holdings.filter(
      (held) => held.victoryCities >= (victoryCityTarget(rules, held.side) ?? Infinity),
    ),
  )
  return atTarget ? { side: atTarget.side, by: 'victory-cities' } : null
}

function only<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined
}
