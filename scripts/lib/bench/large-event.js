import { replayEvent } from '@/core/events/changes'
import { USUAL_TERMS } from '@/core/events/event'
import { pairRound } from '@/core/events/pairing'

/**
 * Plays an event with a dozen factions, in which about a fifth of the games are drawn.
 * @param {number} players
 * @param {number} rounds
 * @returns {number[]} How long each round took to pair.
 */
export function timeRounds(players, rounds) {
  let seed = 1
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647
  const entrants = Array.from({ length: players }, (_, at) => ({
    id: `p${at}`,
    name: `p${at}`,
    group: `g${at % 12}`,
  }))
  /** @type {import('@/core/events/event').StoredEvent} */
  const event = {
    id: 'event',
    terms: { ...USUAL_TERMS, name: 'Open', limit: 1000 },
    changes: [{ kind: 'entrants', entrants }],
  }
  return Array.from({ length: rounds }, (_, at) => {
    const state = replayEvent(event)?.state
    if (!state) throw new Error('The event does not replay')
    const start = performance.now()
    const pairing = pairRound(state, at + 1, random)
    const time = performance.now() - start
    event.changes.push(pairing)
    for (const pair of pairing.tables)
      event.changes.push({
        kind: 'result',
        round: at + 1,
        result: { players: pair, scores: [500, Math.round(1000 * random())] },
      })
    return time
  })
}
