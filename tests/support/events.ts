import { replayEvent } from '@/core/events/changes'
import { USUAL_TERMS } from '@/core/events/event'
import { standingsOf } from '@/core/events/standings'

/** An event in memory, whose entrants' ids are their names. */
export class Meeting {
  constructor(players, terms = {}) {
    this.stored = {
      id: 'event',
      terms: { ...USUAL_TERMS, name: 'Club day', limit: 1000, ...terms },
      changes: [],
    }
    this.record({
      kind: 'entrants',
      entrants: players.map((each) => (typeof each === 'string' ? { id: each, name: each } : each)),
    })
  }

  get state() {
    return replayEvent(this.stored).state
  }

  fits(change) {
    return !!replayEvent({ ...this.stored, changes: [...this.stored.changes, change] })
  }

  record(...changes) {
    for (const change of changes) {
      if (!this.fits(change)) throw new Error(`${JSON.stringify(change)} does not fit`)
      this.stored = { ...this.stored, changes: [...this.stored.changes, change] }
    }
    return this
  }

  /** A whole round, of `{ players, scores }` and at most one `{ bye }`. */
  play(...games) {
    const round = this.state.rounds.length + 1
    const played = games.filter(({ players }) => players)
    this.record({
      kind: 'pairing',
      round,
      tables: played.map(({ players }) => players),
      bye: games.find(({ bye }) => bye)?.bye,
    })
    return this.record(
      ...played.filter(({ scores }) => scores).map((result) => ({ kind: 'result', round, result })),
    )
  }
}

export function eventCase({ limit, players, rounds }) {
  const { state } = rounds.reduce(
    (meeting, games) => meeting.play(...games),
    new Meeting(players, { limit }),
  )
  return {
    standings: standingsOf(state).map(({ entrant, ...figures }) => ({
      player: entrant.id,
      ...figures,
    })),
  }
}
