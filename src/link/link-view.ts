import type { Card } from '@/core/merging/chain'
import type { Phone } from '@/core/merging/roster'
import type { Id } from '@/core/model/values'
import { RELAY, type Refusal } from '../../bin/protocol/table-messages.js'
import { Presence, type LinkState } from './presence'
import type { Held } from './replica'

/** A linked game as its screens show it. */
export interface LinkView {
  phones: (Phone & { state: LinkState; isThis: boolean })[]
  /** This phone's own. */
  cards: Card[]
  key?: string
  isRelayLost: boolean
  needsUpdate: boolean
  /** Why something that was sent was last turned down, by either end. */
  refusal?: Refusal
}

export function linkViewOf(held: Held, presence: Presence, device: Id): LinkView {
  return {
    phones: held.roster.phones.map((phone) => {
      const isThis = phone.device === device
      const own = presence.isAheadOf(held.vector) ? 'behind' : 'linked'
      return { ...phone, isThis, state: isThis ? own : presence.stateOf(phone.device) }
    }),
    cards: held.cards.filter(({ tap }) => tap.stamp.device === device),
    key: held.link.key,
    isRelayLost: !!held.link.key && !presence.latest(RELAY),
    needsUpdate: held.hasNewer,
  }
}
