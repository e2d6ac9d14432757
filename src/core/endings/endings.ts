import type { Victory } from '../model/result'
import type { Ending, Ruleset, WinTarget } from '../model/ruleset'
import type { State } from '../model/state'
import type { Id } from '../model/values'

export interface Holdings {
  side: Id
  cities: number
  victoryCities: number
  enemyCities: number
  victoryPoints: number
}

export function endingOf<Kind extends Ending['kind']>(
  rules: Ruleset,
  kind: Kind,
): Extract<Ending, { kind: Kind }> | undefined {
  return rules.endings?.find(
    (ending): ending is Extract<Ending, { kind: Kind }> => ending.kind === kind,
  )
}

export function lastRound(rules: Ruleset): number | undefined {
  return endingOf(rules, 'last-round')?.round
}

export function isPastLastRound({ rules, turn }: State): boolean {
  return turn.round > (lastRound(rules) ?? Infinity)
}

function targetsIn(rules: Ruleset): { side: Id; cities: number }[] {
  return endingOf(rules, 'victory-cities')?.targets ?? []
}

export function winTargetsOf(rules: Ruleset): WinTarget[] {
  return endingOf(rules, 'targets')?.targets ?? []
}

/** Whether holding victory cities is what the game is played for. */
export function isWonByCities(rules: Ruleset): boolean {
  return !rules.unitPoints && (takesCityTargets(rules) || winTargetsOf(rules).length > 0)
}

/** Whether the players may give a side a number of victory cities to reach. */
export function takesCityTargets({ buildings }: Ruleset): boolean {
  return !!buildings?.types.some(({ makesVictoryCity }) => makesVictoryCity)
}

/** Without a side, that of the first. */
export function victoryCityTarget(rules: Ruleset, side?: Id): number | undefined {
  return targetsIn(rules).find((target) => side === undefined || target.side === side)?.cities
}

export function withEnding(rules: Ruleset, kind: Ending['kind'], ending: Ending | null): Ruleset {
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

/**
 * Sides that are at a victory-city target together have not won. At a scenario's target, a side
 * whose win was announced keeps it, and otherwise the one that is further past it leads.
 */
export function outrightVictory(
  rules: Ruleset,
  holdings: readonly Holdings[],
  announced?: Id,
): Victory | null {
  const past = (total: number, target = Infinity): number => total - target
  const ways: [Victory['by'], (held: Holdings) => number][] = [
    ['last-city', ({ cities }) => (cities > 0 && endingOf(rules, 'last-city') ? 0 : -1)],
    [
      'victory-cities',
      (held) => Math.min(0, past(held.victoryCities, victoryCityTarget(rules, held.side))),
    ],
    ['enemy-cities', (held) => past(held.enemyCities, endingOf(rules, 'enemy-cities')?.cities)],
    [
      'victory-points',
      (held) => past(held.victoryPoints, endingOf(rules, 'victory-points')?.target),
    ],
  ]
  const kept = ways
    .slice(2)
    .find(([, beyond]) => holdings.some((held) => held.side === announced && beyond(held) >= 0))
  if (announced && kept) return { side: announced, by: kept[0] }
  for (const [by, beyond] of ways) {
    const furthest = Math.max(0, ...holdings.map(beyond))
    const [winner, rival] = holdings.filter((held) => beyond(held) === furthest)
    if (winner && !rival) return { side: winner.side, by }
  }
  return null
}
