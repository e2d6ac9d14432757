import { groupBy } from '@/core/model/lists'
import type { Seat, Standing } from '@/core/model/standing'
import type { Id } from '@/core/model/values'
import { findPerson, spellingOf, type PersonRow } from '@/core/queries/people'
import { stem, type Playthrough } from '@/storage/playthrough'
import { unhyphenated } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import { sampleOf } from '@/stores/sample-id'

export interface PlayerRecord {
  name: string
  won: number
  drawn: number
  lost: number
}

/** A game that was only broken off is no draw. */
function hasOutcome(standing: Standing | null): boolean {
  const progress = standing?.progress
  return progress?.kind === 'finished' && (!!progress.winner || progress.totals.length > 0)
}

/** A side of powers that nobody is named for stands under the side's own name. */
function peopleIn(standing: Standing): { name: string; side: string; person?: Id }[] {
  const names = namesIn(standing)
  const nameOf = ({ id, side, playedBy }: Seat): string[] => {
    if (standing.sides.length === 0) return [names.player(id)]
    const isNamed = standing.players.some((each) => each.side === side && each.playedBy)
    return playedBy ? [playedBy] : isNamed ? [] : [names.side(side).side]
  }
  return standing.players.flatMap((seat) =>
    nameOf(seat).map((name) => ({
      name: unhyphenated(name),
      side: seat.side,
      person: seat.person,
    })),
  )
}

/** Samples do not count, and of the playthroughs of one game only the one that was finished last. */
export function resultsThatCount(playthroughs: readonly Playthrough[]): Standing[] {
  const finished = playthroughs
    .filter((playthrough) => !sampleOf(playthrough) && hasOutcome(playthrough.summary))
    .sort((a, b) => b.updatedAt - a.updatedAt)
  return groupBy(finished, ({ gameId, copyId }) => stem(gameId) || copyId).flatMap(
    ([latest]) => latest.summary ?? [],
  )
}

/** Each person's finished games, the most wins first. Playing both sides of a game counts for nothing. */
export function recordsOf(
  standings: readonly Standing[],
  people: readonly PersonRow[] = [],
): PlayerRecord[] {
  const results = standings.flatMap((standing) => {
    const { progress } = standing
    if (progress.kind !== 'finished' || !hasOutcome(standing)) return []
    const seats = peopleIn(standing).map(({ name, side, person }) => ({
      side,
      name: findPerson(people, name, person)?.item.name ?? name,
    }))
    return groupBy(seats, ({ name }) => spellingOf(name))
      .filter((own) => own.every(({ side }) => side === own[0].side))
      .map(([{ name, side }]) => ({
        name,
        outcome: !progress.winner ? 'drawn' : progress.winner === side ? 'won' : 'lost',
      }))
  })
  return groupBy(results, ({ name }) => spellingOf(name))
    .map((games) => {
      const count = (wanted: string): number =>
        games.filter(({ outcome }) => outcome === wanted).length
      return { name: games[0].name, won: count('won'), drawn: count('drawn'), lost: count('lost') }
    })
    .sort((a, b) => b.won - a.won || a.lost - b.lost || a.name.localeCompare(b.name))
}
