import { useDocumentVisibility, useEventListener, whenever } from '@vueuse/core'
import { computed, shallowRef, type ComputedRef } from 'vue'
import type { Ledger } from '@/core/ledger/ledger'
import { useOutbox, type Tap } from './outbox'

/** A tap that has been decided and shown, and is waiting its turn to be written. */
export interface Flight {
  tap: Omit<Tap, 'serial'>
  before: Ledger
  after: Ledger
}

export interface InFlight {
  /** The game as the latest of them leaves it. */
  ahead: ComputedRef<Ledger | undefined>
  add: (flight: Flight) => void
  remove: (flight: Flight) => void
}

/** A page that is hidden may never run again, so its taps get their spares then. */
export function useInFlight(): InFlight {
  const outbox = useOutbox()
  const flights = shallowRef<readonly Flight[]>([])
  const visibility = useDocumentVisibility()

  function guard(): void {
    for (const { tap } of flights.value) outbox.hold(tap)
  }
  useEventListener('pagehide', guard)
  whenever(() => visibility.value === 'hidden', guard, { flush: 'sync' })

  return {
    ahead: computed(() => flights.value.at(-1)?.after),
    add: (flight) => (flights.value = [...flights.value, flight]),
    remove: (flight) => (flights.value = flights.value.filter((each) => each !== flight)),
  }
}
