import type { Victory } from '../model/result'
import type { Ending, Ruleset } from '../model/ruleset'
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

/** Sides that meet the same ending together have not won. */
export function outrightVictory(rules: Ruleset, holdings: readonly Holdings[]): Victory | null {
  const ways: [Victory['by'], (held: Holdings) => boolean][] = [
    ['last-city', ({ cities }) => cities > 0 && !!endingOf(rules, 'last-city')],
    [
      'victory-cities',
      (held) => held.victoryCities >= (victoryCityTarget(rules, held.side) ?? Infinity),
    ],
    [
      'enemy-cities',
      (held) => held.enemyCities >= (endingOf(rules, 'enemy-cities')?.cities ?? Infinity),
    ],
    [
      'victory-points',
      (held) => held.victoryPoints >= (endingOf(rules, 'victory-points')?.target ?? Infinity),
    ],
  ]
  for (const [by, isMet] of ways) {
    const [winner, rival] = holdings.filter(isMet)
    if (winner && !rival) return { side: winner.side, by }
  }
  return null
}
