import { useDocumentVisibility, useIntervalFn, useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { entryFor, type Intent } from '@/core/ledger/intent'
import { headOf, type Ledger } from '@/core/ledger/ledger'
import type { Id } from '@/core/model/values'
import { readCopy, watchQuery } from '@/storage/copies'
import type { Copy } from '@/storage/copy'
import { NewerData, reconnect } from '@/storage/database'
import { addCopy, write, type Written } from '@/storage/ledgers'
import { catchUp, LostTrack, openGame, type Damage, type Opened } from '@/storage/reading'
import { useDrafts } from './drafts'
import { t } from './i18n'
import { useNotice } from './notice'
import { useOutbox, type Tap } from './outbox'
import { inTime } from './patience'
import { newId } from './random'

const RETRY_MS = 4000

/** Keeps the open game and its storage in step. */
export const useKeeper = defineStore('keeper', () => {
  const drafts = useDrafts()
  const notice = useNotice()
  const outbox = useOutbox()
  const device = useLocalStorage('adjutant.device', newId())

  const status = ref<Opened['status'] | 'loading' | 'failed'>('loading')
  const copy = shallowRef<Copy | null>(null)
  const damage = shallowRef<Damage>()
  const stored = shallowRef<Ledger | null>(null)
  const writing = ref(0)

  const ledger = computed(
    () => stored.value && copy.value && outbox.withUnsaved(copy.value.copyId, stored.value),
  )
  const unsaved = computed(() => outbox.of(copy.value?.copyId).length)

  let queue: Promise<unknown> = Promise.resolve()
  let branching: { known: Ledger; copyId: Id } | undefined
  let stopWatching: (() => void) | undefined

  /** Reads and writes take turns, so that each starts from the ledger that the last one left. */
  function inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const done = queue.then(job, job)
    queue = done
    return done
  }

  function adopt(now: Copy): void {
    stopWatching?.()
    copy.value = now
    stopWatching = watchQuery(() => readCopy(now.copyId), follow, console.warn)
  }

  function open(copyId: Id): Promise<Ledger | null> {
    status.value = 'loading'
    return inTurn(async () => {
      close()
      const remembered = copy.value?.copyId === copyId && stored.value ? copy.value : null
      try {
        const [opened] = await inTime(Promise.all([openGame(copyId), drafts.load(copyId)]))
        if (opened.status === 'missing' && remembered) throw new LostTrack()
        stored.value = copy.value = null
        if (opened.status !== 'missing') adopt(opened.copy)
        if (opened.status === 'open') [stored.value, damage.value] = [opened.ledger, opened.damage]
        status.value = opened.status
      } catch (error) {
        console.warn(error)
        // What is still in memory can be played on, and exported.
        if (remembered) adopt(remembered)
        else stored.value = copy.value = null
        status.value = remembered ? 'open' : 'failed'
      }
      return ledger.value
    }).finally(retry)
  }

  function close(): void {
    stopWatching?.()
  }

  /** Takes in a rename, a deletion, an import or another tab's entries. */
  function follow(now: Copy | undefined): void {
    inTurn(async () => {
      if (!stored.value || !now || now.copyId !== copy.value?.copyId) return
      copy.value = now
      if (damage.value || now.head === headOf(stored.value)) return
      const before = stored.value
      stored.value = await inTime(catchUp(now.copyId, before))
      if (stored.value !== before) await inTime(drafts.load(now.copyId))
    }).catch(noteFailure)
  }

  function noteFailure(error: unknown): void {
    if (error instanceof NewerData) status.value = 'newer'
    else console.warn(error)
  }

  /** What is in memory goes on as a new copy, and whatever was stored stays as it is. */
  async function branch(from: Copy, known: Ledger): Promise<void> {
    const name = damage.value ? t('damage.copyName', from) : from.name
    // A try that ran out of time may have landed, so the next one uses its id.
    if (branching?.known !== known) branching = { known, copyId: newId() }
    const facts = {
      copyId: branching.copyId,
      name,
      createdAt: from.createdAt,
      updatedAt: Date.now(),
    }
    await inTime(addCopy(known, facts))
    branching = undefined
    for (const tap of outbox.of(from.copyId)) {
      outbox.release(tap)
      outbox.hold({ ...tap, copyId: facts.copyId })
    }
    damage.value = undefined
    adopt({ ...from, ...facts })
  }

  async function send({ intent, stamp, spentDraft }: Omit<Tap, 'serial'>): Promise<Written> {
    const attempt = (): Promise<Written> => {
      if (!copy.value || !stored.value || damage.value) throw new LostTrack()
      return inTime(write(copy.value.copyId, stored.value, intent, stamp, spentDraft))
    }
    try {
      return await attempt()
    } catch (error) {
      if (!(error instanceof LostTrack) || !copy.value || !stored.value) throw error
      await branch(copy.value, stored.value)
      return attempt()
    }
  }

  /** Resolves to whether the game took it. */
  async function deliver(tap: Omit<Tap, 'serial'>): Promise<boolean> {
    const written = await send(tap)
    outbox.release(tap)
    stored.value = written.ledger
    if (!written.stored) notice.show(t('game.overtaken'))
    return written.stored
  }

  async function flush(): Promise<void> {
    for (const tap of outbox.of(copy.value?.copyId)) await deliver(tap)
  }

  /** The taps of a game that has been left are not forgotten either. */
  async function flushOthers(): Promise<void> {
    for (const tap of outbox.taps.filter(({ copyId }) => copyId !== copy.value?.copyId)) {
      const opened = await inTime(openGame(tap.copyId))
      if (opened.status !== 'open' || opened.damage) continue
      const written = await inTime(
        write(tap.copyId, opened.ledger, tap.intent, tap.stamp, tap.spentDraft),
      )
      outbox.release(tap)
      if (!written.stored) notice.show(t('game.overtaken'))
    }
  }

  let isRetrying = false
  function retry(): void {
    if (isRetrying || outbox.taps.length === 0) return
    isRetrying = true
    void inTurn(async () => {
      try {
        if (status.value === 'open') await flush()
        await flushOthers()
      } catch (error) {
        noteFailure(error)
        reconnect()
      }
      isRetrying = false
    })
  }
  useIntervalFn(retry, RETRY_MS)
  watch(useDocumentVisibility(), retry)

  /** Resolves to the ledger if the game took the intent, whether stored or only held. */
  function commit(
    intentFor: (known: Ledger) => Intent | null,
    spentDraft?: string,
  ): Promise<Ledger | null> {
    writing.value++
    return inTurn(async () => {
      const intent = ledger.value && intentFor(ledger.value)
      if (!intent || !ledger.value || !copy.value) return null
      const stamp = { id: newId(), device: device.value, at: Date.now() }
      const tap = { copyId: copy.value.copyId, intent, stamp, spentDraft }
      // Behind others that are waiting it waits too, so that they are stored in order.
      const isTaken =
        unsaved.value > 0
          ? hold(tap)
          : await deliver(tap).catch((error) => (noteFailure(error), hold(tap)))
      if (isTaken && spentDraft) drafts.set(copy.value.copyId, spentDraft, undefined)
      return isTaken ? ledger.value : null
    }).finally(() => (writing.value--, retry()))
  }

  function hold(tap: Omit<Tap, 'serial'>): boolean {
    if (
      status.value !== 'open' ||
      !copy.value ||
      !ledger.value ||
      !entryFor(ledger.value, tap.intent, tap.stamp)
    )
      return false
    outbox.hold({ ...tap, copyId: copy.value.copyId })
    return true
  }

  function playOn(): Promise<void> {
    return inTurn(async () => {
      if (damage.value && copy.value && stored.value) await branch(copy.value, stored.value)
    }).catch((error) => (noteFailure(error), void notice.show(t('game.writeFailed'))))
  }

  return { status, copy, damage, ledger, unsaved, writing, open, close, commit, retry, playOn }
})
