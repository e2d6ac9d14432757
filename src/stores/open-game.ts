import { useDocumentVisibility, useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { withIntent, type Intent } from '@/core/ledger/intent'
import { headOf, type Ledger } from '@/core/ledger/ledger'
import type { Id } from '@/core/model/values'
import { painted } from '@/platform/paint'
import { newId } from '@/platform/random'
import { NewerData, reconnect } from '@/storage/database'
import type { Playthrough } from '@/storage/playthrough'
import { readPlaythrough, watchQuery } from '@/storage/playthroughs'
import { catchUp, LostTrack, openGame, type Damage, type Opened } from '@/storage/read-ledger'
import { readSnapshot } from '@/storage/snapshots'
import { withTimeout } from '@/storage/timeout'
import { addPlaythrough, mendSummary, write, type Written } from '@/storage/write-ledger'
import { t } from '@/text/i18n'
import { useDeviceId } from './device-id'
import { useDrafts } from './drafts'
import { useInFlight, type Flight } from './in-flight'
import { useNotice } from './notice'
import { useOutbox, type Tap } from './outbox'

const RETRY_MS = 4000

type IntentFor = (known: Ledger) => Intent | null

/** Keeps the open game and its storage in step. */
export const useOpenGame = defineStore('keeper', () => {
  const drafts = useDrafts()
  const notice = useNotice()
  const outbox = useOutbox()
  const deviceId = useDeviceId()

  const status = ref<Opened['status'] | 'loading' | 'failed'>('loading')
  const playthrough = shallowRef<Playthrough | null>(null)
  const damage = shallowRef<Damage>()
  const stored = shallowRef<Ledger | null>(null)
  /** Shown while a long game's entries are read. */
  const snapshot = shallowRef<Ledger | null>(null)
  const flights = useInFlight()
  const deciding = ref(0)
  const writing = ref(0)

  /** Unlike what is shown, this always has its entries. */
  const whole = computed(
    () =>
      stored.value &&
      playthrough.value &&
      outbox.withUnsaved(playthrough.value.copyId, stored.value),
  )
  const ledger = computed(() => snapshot.value ?? flights.ahead.value ?? whole.value)
  const unsaved = computed(() => outbox.of(playthrough.value?.copyId).length)

  let queue: Promise<unknown> = Promise.resolve()
  let openings = 0
  let branching: { known: Ledger; copyId: Id } | undefined
  let stopWatching: (() => void) | undefined

  /** Reads and writes take turns, so that each starts from the ledger that the last one left. */
  function inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const done = queue.then(job, job)
    queue = done
    return done
  }

  function adopt(now: Playthrough): void {
    stopWatching?.()
    playthrough.value = now
    stopWatching = watchQuery(() => readPlaythrough(now.copyId), follow, console.warn)
  }

  async function showSnapshot(copyId: Id, isLatest: () => boolean): Promise<void> {
    const kept = outbox.of(copyId).length === 0 && (await readSnapshot(copyId))
    if (!kept || status.value !== 'loading' || !isLatest()) return
    stored.value = null
    damage.value = undefined
    playthrough.value = kept.playthrough
    snapshot.value = kept.ledger
    status.value = 'open'
    await painted()
  }

  /** A draft is used up even while the tap that was made from it waits. */
  async function loadDrafts(copyId: Id): Promise<void> {
    await withTimeout(drafts.load(copyId))
    for (const { spentDraft } of outbox.of(copyId)) if (spentDraft) drafts.spend(copyId, spentDraft)
  }

  /** `atOnce` shows a long game's table before its history has been read. */
  function open(copyId: Id, atOnce = false): Promise<Ledger | null> {
    status.value = 'loading'
    const opening = ++openings
    const isLatest = (): boolean => opening === openings
    return inTurn(async () => {
      close()
      const remembered = playthrough.value?.copyId === copyId &&
        stored.value && {
          playthrough: playthrough.value,
          ledger: stored.value,
          damage: damage.value,
        }
      let opened: Opened | undefined
      try {
        await loadDrafts(copyId)
        if (atOnce) await withTimeout(showSnapshot(copyId, isLatest)).catch(console.warn)
        opened = await withTimeout(openGame(copyId))
        if (opened.status === 'open' && !opened.damage && !opened.playthrough.summary)
          await withTimeout(mendSummary(copyId, opened.ledger))
      } catch (error) {
        console.warn(error)
        reconnect()
      }
      // What is still in memory can be played on, and exported.
      if (remembered && (!opened || opened.status === 'missing'))
        opened = { status: 'open', ...remembered }
      snapshot.value = stored.value = playthrough.value = null
      if (opened && opened.status !== 'missing') adopt(opened.playthrough)
      if (opened?.status === 'open') [stored.value, damage.value] = [opened.ledger, opened.damage]
      if (isLatest()) status.value = opened?.status ?? 'failed'
      return whole.value
    }).finally(retry)
  }

  function close(): void {
    stopWatching?.()
  }

  /** Takes in a rename, a deletion, an import or another tab's entries. */
  function follow(now: Playthrough | undefined): void {
    inTurn(async () => {
      if (!stored.value || !now || now.copyId !== playthrough.value?.copyId) return
      playthrough.value = now
      if (damage.value || now.head === headOf(stored.value)) return
      const before = stored.value
      stored.value = await withTimeout(catchUp(now.copyId, before))
      if (stored.value !== before) await loadDrafts(now.copyId)
    }).catch(noteFailure)
  }

  function noteFailure(error: unknown): void {
    if (error instanceof NewerData) status.value = 'newer'
    else console.warn(error)
  }

  /** What is in memory goes on as a new copy, and whatever was stored stays as it is. */
  async function branch(from: Playthrough, known: Ledger): Promise<void> {
    const name = damage.value ? t('damage.copyName', from) : from.name
    // A try that ran out of time may have landed, so the next one uses its id.
    if (branching?.known !== known) branching = { known, copyId: newId() }
    const facts = {
      copyId: branching.copyId,
      name,
      createdAt: from.createdAt,
      updatedAt: Date.now(),
    }
    await withTimeout(addPlaythrough(known, facts))
    branching = undefined
    for (const tap of outbox.of(from.copyId)) {
      outbox.release(tap)
      outbox.hold({ ...tap, copyId: facts.copyId })
    }
    damage.value = undefined
    adopt({ ...from, ...facts })
  }

  async function send(
    { intent, stamp, spentDraft }: Omit<Tap, 'serial'>,
    foreseen?: Ledger,
  ): Promise<Written> {
    const attempt = (): Promise<Written> => {
      if (!playthrough.value || !stored.value || damage.value) throw new LostTrack()
      return withTimeout(
        write(playthrough.value.copyId, stored.value, intent, stamp, spentDraft, foreseen),
      )
    }
    try {
      return await attempt()
    } catch (error) {
      if (!(error instanceof LostTrack) || !playthrough.value || !stored.value) throw error
      await branch(playthrough.value, stored.value)
      return attempt()
    }
  }

  async function deliver(tap: Omit<Tap, 'serial'>, foreseen?: Ledger): Promise<void> {
    const written = await send(tap, foreseen)
    outbox.release(tap)
    stored.value = written.ledger
    if (written.stored) return
    notice.show(t('game.overtaken'))
    if (tap.spentDraft) await loadDrafts(tap.copyId).catch(console.warn)
  }

  async function flush(): Promise<void> {
    for (const tap of outbox.of(playthrough.value?.copyId)) await deliver(tap)
  }

  /** The taps of a game that has been left are not forgotten either. */
  async function flushOthers(): Promise<void> {
    for (const tap of outbox.taps.filter(({ copyId }) => copyId !== playthrough.value?.copyId)) {
      const opened = await withTimeout(openGame(tap.copyId))
      if (opened.status !== 'open' || opened.damage) continue
      const written = await withTimeout(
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

  /** Decides a tap on the game as it is shown. */
  function decideTap(intentFor: IntentFor, spentDraft?: string): Flight | undefined {
    const before = flights.ahead.value ?? whole.value
    const intent = before && intentFor(before)
    if (!intent || !before || !playthrough.value || status.value === 'newer') return undefined
    const stamp = { id: newId(), device: deviceId(), at: Date.now() }
    const after = withIntent(before, intent, stamp)
    if (!after) return void notice.show(t('game.overtaken'))
    return { tap: { copyId: playthrough.value.copyId, intent, stamp, spentDraft }, before, after }
  }

  /** Shows the outcome of a tap. One that throws must not look like one that was missed. */
  function launch(intentFor: IntentFor, spentDraft?: string): Flight | undefined {
    let flight: Flight | undefined
    try {
      flight = decideTap(intentFor, spentDraft)
    } catch (error) {
      console.error(error)
      notice.show(t('game.writeFailed'))
    }
    if (!flight) return undefined
    if (spentDraft) drafts.spend(flight.tap.copyId, spentDraft)
    flights.add(flight)
    writing.value++
    return flight
  }

  /** A tap that cannot be stored waits in the outbox, and so do those behind it, to keep their order. */
  async function land(flight: Flight): Promise<void> {
    // The game may have gone on as a new copy meanwhile.
    const hold = (): void =>
      outbox.hold({ ...flight.tap, copyId: playthrough.value?.copyId ?? flight.tap.copyId })
    try {
      if (unsaved.value > 0) hold()
      else await deliver(flight.tap, flight.before === stored.value ? flight.after : undefined)
    } catch (error) {
      noteFailure(error)
      if (!(error instanceof NewerData)) hold()
    }
    flights.remove(flight)
    writing.value--
    retry()
  }

  /** A tap on a snapshot waits for the entries, and counts only if they lead to what was shown. */
  function commitOnceRead(intentFor: IntentFor, spentDraft?: string): Promise<Ledger | null> {
    const shown = playthrough.value
    deciding.value++
    return new Promise((resolve, reject) => {
      inTurn(async () => {
        deciding.value--
        const isSound = playthrough.value?.copyId === shown?.copyId && stored.value && !damage.value
        const flight = isSound
          ? launch(intentFor, spentDraft)
          : void notice.show(t('game.writeFailed'))
        resolve(flight?.after ?? null)
        if (flight) await land(flight)
      }).catch(reject)
    })
  }

  /** Resolves to the ledger if the game takes the intent, without waiting for it to be stored. */
  async function commit(intentFor: IntentFor, spentDraft?: string): Promise<Ledger | null> {
    if (snapshot.value || deciding.value > 0) return commitOnceRead(intentFor, spentDraft)
    const flight = status.value === 'open' ? launch(intentFor, spentDraft) : undefined
    if (flight) void inTurn(() => land(flight))
    return flight?.after ?? null
  }

  /** The game with its entries, once all that is under way has been done. */
  function settled(): Promise<Ledger | null> {
    return inTurn(async () => whole.value)
  }

  function playOn(): Promise<void> {
    return inTurn(async () => {
      if (damage.value && playthrough.value && stored.value)
        await branch(playthrough.value, stored.value)
    }).catch((error) => (noteFailure(error), void notice.show(t('game.writeFailed'))))
  }

  return {
    status,
    playthrough,
    damage,
    ledger,
    whole,
    unsaved,
    deciding,
    writing,
    open,
    close,
    commit,
    settled,
    retry,
    playOn,
  }
})
