import { useDocumentVisibility, useEventListener, useIntervalFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Ledger } from '@/core/ledger/ledger'
import type { Id } from '@/core/model/values'
import { painted } from '@/platform/paint'
import { newId } from '@/platform/random'
import { GAME_STORAGE, guarded } from '@/storage/game-storage'
import { GameSync, type IntentFor, type TapResult } from '@/sync/game-sync'
import type { PendingTap } from '@/sync/pending-tap'
import { spareChangedIn, SpareTaps } from '@/sync/spare-taps'
import { t } from '@/text/i18n'
import { tapText } from '@/text/sentences/undo'
import { useDeviceId } from './device-id'
import { useDrafts } from './drafts'
import { useLinks } from './links'
import { useNotice, type Notice } from './notice'

const RETRY_MS = 4000

/** Connects `GameSync` to the browser, and gives the screen what it shows. */
export const useOpenGame = defineStore('open-game', () => {
  const drafts = useDrafts()
  const notice = useNotice()
  const links = useLinks()
  const deviceId = useDeviceId()
  const spares = new SpareTaps(globalThis.localStorage)

  const sync: GameSync = new GameSync({
    storage: GAME_STORAGE,
    linked: links.open,
    spares,
    readDrafts,
    afterPaint: painted,
    newId,
    now: Date.now,
    newStamp: () => ({ id: newId(), device: deviceId(), at: Date.now() }),
    playedOnName: (name) => t('damage.copyName', { name }),
    labelOf: tapText,
    onChange: () => (shown.value = sync.shown()),
    onSettled,
  })
  const shown = shallowRef(sync.shown())

  /** A draft is used up even while the tap that was made from it waits. */
  async function readDrafts(copyId: Id): Promise<void> {
    await guarded(drafts.load)(copyId)
    for (const { spentDraft } of sync.pending.unwritten(copyId))
      if (spentDraft) drafts.spend(copyId, spentDraft)
  }

  /** Tells the players to open a game, so it goes when they open one. */
  let pointer: Notice | null = null

  function open(copyId: Id, withSnapshot?: boolean): Promise<Ledger | undefined> {
    notice.dismiss(pointer)
    return sync.open(copyId, withSnapshot)
  }

  function onSettled({ copyId, spentDraft, notCounted }: PendingTap): void {
    if (notCounted && !sync.isShowing(copyId)) pointer = notice.show(t('notCounted.elsewhere'))
    if (!spentDraft) return
    // The write takes the draft out of storage, even one that was begun after the tap.
    if (drafts.has(copyId, spentDraft))
      drafts.set(copyId, spentDraft, drafts.get(copyId, spentDraft))
    else if (notCounted) readDrafts(copyId).catch(console.warn)
  }

  /** The ledger, if the game takes the tap. One that throws must not look like one that was missed. */
  function commit(intentFor: IntentFor, spentDraft?: string, answers?: Id): Ledger | null {
    const copyId = shown.value.playthrough?.copyId
    if (copyId && links.viewOf(copyId)?.needsUpdate)
      return (notice.show(t('link.faults.needs-update')), null)
    let outcome: TapResult = 'nothing-to-do'
    try {
      outcome = sync.tap(intentFor, { spentDraft, answers })
    } catch (error) {
      console.error(error)
      notice.show(t('game.writeFailed'))
    }
    if (outcome === 'refused') notice.show(t('game.overtaken'))
    if (typeof outcome === 'string') return null
    if (copyId && spentDraft) drafts.spend(copyId, spentDraft)
    return outcome
  }

  function playOn(): Promise<void> {
    return sync.playOnFromDamage().catch((error: unknown) => {
      console.warn(error)
      notice.show(t('game.writeFailed'))
    })
  }

  watch(
    () => shown.value.playthrough,
    (now) => now?.link && !now.deletedAt && links.open(now.copyId).catch(console.warn),
  )
  links.onLeaving((copyId, uncounted) => {
    for (const { stamp, intent, label } of uncounted)
      if (intent) sync.pending.addNotCounted({ copyId, stamp, intent, label })
  })

  const retry = (): Promise<void> => sync.pending.flush()
  useIntervalFn(retry, RETRY_MS)

  // A page that is hidden may never run again.
  useEventListener('pagehide', () => sync.pending.keepSpares())
  watch(
    useDocumentVisibility(),
    (visibility) => {
      if (visibility === 'hidden') sync.pending.keepSpares()
      void retry()
    },
    { flush: 'sync' },
  )
  useEventListener('storage', (event) => {
    const changed = spareChangedIn(event)
    if (changed) sync.pending.noteSpare(...changed)
  })
  useEventListener('beforeunload', (event) => {
    if (sync.pending.unwritten().some(({ hasFailed, stamp }) => hasFailed && !spares.has(stamp.id)))
      event.preventDefault()
  })

  const unsaved = computed(() => shown.value.unwritten.filter((tap) => tap.hasFailed).length)

  return {
    status: computed(() => shown.value.status),
    playthrough: computed(() => shown.value.playthrough),
    damage: computed(() => shown.value.damage),
    /** What the table shows, which for a long game is at first a snapshot. */
    ledger: computed(() => shown.value.snapshot ?? shown.value.ledger),
    /** Undefined until the entries have been read. */
    withHistory: computed(() => shown.value.ledger),
    /** The cards that a tap on its way to storage has answered. */
    answering: computed(() => shown.value.unwritten.map(({ answers }) => answers)),
    notCounted: computed(() => shown.value.notCounted),
    unsaved,
    saveState: computed(() => {
      if (unsaved.value > 0) return 'failed'
      return shown.value.unwritten.length > 0 ? 'saving' : 'saved'
    }),
    open,
    close: sync.close.bind(sync),
    isShowing: sync.isShowing.bind(sync),
    whenRead: sync.whenRead.bind(sync),
    withUnwritten: sync.withUnwritten.bind(sync),
    dismissNotCounted: sync.pending.dismiss.bind(sync.pending),
    commit,
    retry,
    playOn,
  }
})
