import type { Id } from '@/core/model/values'
import type { Beat, Vector } from '../../bin/protocol/table-messages.js'
import { lacks } from '../../bin/protocol/table-updates.js'

const HEARD_FOR_MS = 6000

export type LinkState = 'linked' | 'behind' | 'away'

/** Who has been heard lately, and who lacks what this phone has had for a while. */
export class Presence {
  private readonly beats = new Map<Id, { beat: Beat; at: number; earlier?: Vector }>()
  /** This phone's vector at its last two beats. What is newer than the first may still be on its way. */
  private own: Vector[] = []

  noteOwn(vector: Vector): void {
    this.own = [...this.own, vector].slice(-2)
  }

  note(beat: Beat): void {
    const earlier = this.latest(beat.device)?.vector
    this.beats.set(beat.device, { beat, at: performance.now(), earlier })
  }

  forget(device: Id): void {
    this.beats.delete(device)
  }

  latest(device: Id): Beat | undefined {
    const heard = this.beats.get(device)
    return heard && performance.now() - heard.at < HEARD_FOR_MS ? heard.beat : undefined
  }

  /** One that only another phone hears gets its news through that phone. */
  stateOf(device: Id): LinkState {
    const beat = this.latest(device)
    if (beat) return lacks(beat.vector, this.own[0] ?? []) ? 'behind' : 'linked'
    const isHeardOf = [...this.beats.keys()].some((other) =>
      this.latest(other)?.hears.includes(device),
    )
    return isHeardOf ? 'linked' : 'away'
  }

  /** Whether another phone has had, for a beat or more, what that vector lacks. */
  isAheadOf(vector: Vector): boolean {
    return [...this.beats].some(
      ([device, { earlier = [] }]) => this.latest(device) && lacks(vector, earlier),
    )
  }
}
