import { loadSource } from '../load-source.js'
import { ms } from './phone.js'

/** @type {import('./phone.js').Part} */
export async function pairing() {
  /** @type {typeof import('./large-event.js')} */
  const { timeRounds } = await loadSource('scripts/lib/bench/large-event.js')
  return [
    [
      'Pairing 128 players, in Node: the slowest of eight rounds',
      ms(Math.max(...timeRounds(128, 8))),
    ],
  ]
}
