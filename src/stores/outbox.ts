import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import * as v from 'valibot'
import { shallowRef } from 'vue'
import { StampSchema } from '@/core/ledger/entry'
import { FORMAT } from '@/core/ledger/format'
import { IntentSchema, withIntent } from '@/core/ledger/intent'
import type { Ledger } from '@/core/ledger/ledger'
import { fromTop } from '@/core/ledger/stack'
import { IdSchema, type Id } from '@/core/model/values'
import { migrated } from '@/formats/migrations/migrate'

const TapSchema = v.object({
  copyId: IdSchema,
  intent: IntentSchema,
  stamp: StampSchema,
  /** The draft that it was made from. */
  spentDraft: v.optional(v.string()),
  /** Orders those that are waiting, whatever the clock does. */
  serial: v.number(),
})
export type Tap = v.InferOutput<typeof TapSchema>

const PREFIX = 'adjutant.unsaved.'

/** Web storage may be forbidden or full as well. */
function attempt<Value>(job: () => Value): Value | undefined {
  try {
    return job()
  } catch {
    return undefined
  }
}

function spareAt(key: string): Tap[] {
  const read = (): Tap => {
    const { format, tap } = JSON.parse(localStorage.getItem(key) ?? '')
    return v.parse(TapSchema, migrated('tap', tap, format))
  }
  const tap = key.startsWith(PREFIX) ? attempt(read) : undefined
  return tap ? [tap] : []
}

const inOrder = (taps: readonly Tap[]): Tap[] => taps.toSorted((a, b) => a.serial - b.serial)

/** The taps that the database has not taken. A spare of each in web storage outlasts a reload. */
export const useOutbox = defineStore('outbox', () => {
  const taps = shallowRef<readonly Tap[]>(
    inOrder((attempt(() => Object.keys(localStorage)) ?? []).flatMap(spareAt)),
  )

  function of(copyId: Id | undefined): Tap[] {
    return taps.value.filter((tap) => tap.copyId === copyId)
  }

  function hold(tap: Omit<Tap, 'serial'>): void {
    // One that is held again keeps its place.
    const earlier = taps.value.find(({ stamp }) => stamp.id === tap.stamp.id)
    const held = { ...tap, serial: earlier?.serial ?? (taps.value.at(-1)?.serial ?? 0) + 1 }
    taps.value = inOrder([...taps.value.filter((each) => each !== earlier), held])
    attempt(() =>
      localStorage.setItem(PREFIX + tap.stamp.id, JSON.stringify({ format: FORMAT, tap: held })),
    )
  }

  function release({ stamp }: Pick<Tap, 'stamp'>): void {
    taps.value = taps.value.filter((tap) => tap.stamp.id !== stamp.id)
    attempt(() => localStorage.removeItem(PREFIX + stamp.id))
  }

  /** The game as it will be once they are stored. A write that reported failure may have landed. */
  function withUnsaved(copyId: Id, stored: Ledger): Ledger {
    const waiting = of(copyId)
    const landed = new Set(
      waiting.length > 0 ? [...fromTop(stored.entries)].map(({ id }) => id) : [],
    )
    return waiting.reduce(
      (ledger, { intent, stamp }) =>
        (!landed.has(stamp.id) && withIntent(ledger, intent, stamp)) || ledger,
      stored,
    )
  }

  // Other tabs show it and try to store it too, so that it is not entered again once its own has closed.
  useEventListener('storage', ({ key }) => {
    if (!key?.startsWith(PREFIX)) return
    taps.value = inOrder([
      ...taps.value.filter(({ stamp }) => PREFIX + stamp.id !== key),
      ...spareAt(key),
    ])
  })

  useEventListener('beforeunload', (event) => {
    if (taps.value.some(({ stamp }) => !attempt(() => localStorage.getItem(PREFIX + stamp.id))))
      event.preventDefault()
  })

  return { taps, of, hold, release, withUnsaved }
})
