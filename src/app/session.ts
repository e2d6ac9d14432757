import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Action } from '@/core/actions/action'
import { decide } from '@/core/actions/decide'
import type { Intent } from '@/core/ledger/intent'
import type { Ledger, Played } from '@/core/ledger/ledger'
import type { ObjectionCode } from '@/core/model/decision'
import { sameData } from '@/core/model/lists'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { readCopy, watchQuery } from '@/storage/copies'
import type { Copy } from '@/storage/copy'
import { catchUp, openGame, write, type Opened } from '@/storage/ledgers'
import { useDrafts } from './drafts'
import { t } from './i18n'
import { useNotice, type Notice, type Offer } from './notice'
import { newId } from './random'
import { useTapShield } from './tap-shield'
import { headline } from './words/headline'

interface Recording {
  waive?: readonly ObjectionCode[]
  /** The key of the draft that the action was made from. */
  spentDraft?: string
}

/** The open game. Its ledger moves on only once the entry is stored. */
export const useSession = defineStore('session', () => {
  const notice = useNotice()
  const shield = useTapShield()
  const drafts = useDrafts()
  const device = useLocalStorage('adjutant.device', newId())
  const status = ref<Opened['status'] | 'loading' | 'failed'>('loading')
  const copy = shallowRef<Copy | null>(null)
  const ledger = shallowRef<Ledger | null>(null)
  const writing = ref(0)
  const writeFailed = ref(false)

  const saveState = computed(() => {
    if (writing.value > 0) return 'saving'
    return writeFailed.value ? 'failed' : 'saved'
  })

  let queue: Promise<unknown> = Promise.resolve()
  let lastNotice: Notice | null = null
  /** A write that reported failure may have landed, so its retry carries the same id. */
  let unconfirmed: { intent: Intent; id: Id } | null = null
  let stopWatching: (() => void) | undefined

  /** Reads and writes take turns, so that each starts from the ledger that the last one left. */
  function inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const done = queue.then(job, job)
    queue = done
    return done
  }

  function open(copyId: Id): Promise<Ledger | null> {
    status.value = 'loading'
    return inTurn(async () => {
      stopWatching?.()
      ledger.value = null
      writeFailed.value = false
      try {
        const [opened] = await Promise.all([openGame(copyId), drafts.load(copyId)])
        if (opened.status === 'open') {
          copy.value = opened.copy
          ledger.value = opened.ledger
          stopWatching = watchQuery(() => readCopy(copyId), follow, console.warn)
          shield.raise()
        }
        status.value = opened.status
      } catch (error) {
        console.warn(error)
        status.value = 'failed'
      }
      return ledger.value
    })
  }

  /** An offer to redo must not outlast the screen that shows what it would change. */
  function close(): void {
    stopWatching?.()
    notice.dismiss(lastNotice)
  }

  function tell(text: string, offer?: Offer): void {
    lastNotice = notice.show(text, offer)
  }

  /** Takes in a rename, a deletion or another tab's entries. */
  function follow(stored: Copy | undefined): void {
    inTurn(async () => {
      if (!ledger.value || !stored || stored.copyId !== copy.value?.copyId) return
      copy.value = stored
      if (stored.head === ledger.value.head) return
      ledger.value = await catchUp(stored.copyId, ledger.value)
      await drafts.load(stored.copyId)
    }).catch(console.warn)
  }

  /** Resolves to the ledger if the intent was stored. */
  function commit(
    intentFor: (known: Ledger) => Intent | null,
    spentDraft?: string,
  ): Promise<Ledger | null> {
    writing.value++
    return inTurn(async () => {
      try {
        const intent = ledger.value && intentFor(ledger.value)
        if (!intent || !ledger.value || !copy.value) return null
        const id = unconfirmed && sameData(unconfirmed.intent, intent) ? unconfirmed.id : newId()
        unconfirmed = { intent, id }
        const stamp = { id, device: device.value, at: Date.now() }
        const written = await write(copy.value.copyId, ledger.value, intent, stamp, spentDraft)
        unconfirmed = null
        if (written.stored && spentDraft) drafts.set(copy.value.copyId, spentDraft, undefined)
        ledger.value = written.ledger
        writeFailed.value = false
        if (!written.stored) tell(t('game.overtaken'))
        return written.stored ? written.ledger : null
      } catch (error) {
        console.warn(error)
        writeFailed.value = true
        tell(t('game.writeFailed'))
        return null
      } finally {
        writing.value--
      }
    })
  }

  /** Resolves to true once the action is stored. */
  async function record(
    action: Action,
    { waive = [], spentDraft }: Recording = {},
  ): Promise<boolean> {
    const after = await commit(() => ({ kind: 'act', action, waive }), spentDraft)
    shield.raise()
    if (after?.done) tell(headline(after.done.top, after.state))
    return after !== null
  }

  /** For a commit button, on which two quick taps must record once. */
  function recordTap(action: Action, how?: Recording): Promise<boolean> {
    if (writing.value > 0 || shield.isUp) return Promise.resolve(false)
    shield.raise()
    return record(action, how)
  }

  /**
   * For taps that come in runs and show their own result: none is ignored and none announced. The
   * action is made from the table as the taps before it left it. One that changes nothing is dropped.
   */
  async function recordQuietly(actionOn: (state: State) => Action | undefined): Promise<boolean> {
    const after = await commit(({ state }) => {
      const action = actionOn(state)
      if (!action || decide(state, action).objections[0]?.code === 'no-change') return null
      return { kind: 'act', action, waive: [] }
    })
    // An offer to redo has gone stale.
    if (after) notice.dismiss(lastNotice)
    return after !== null
  }

  async function undo(): Promise<void> {
    const after = await commit(({ done }) => done && { kind: 'undo', target: done.top.entry.id })
    if (!after?.undone) return
    tell(told('game.undone', after.undone.top, after), {
      label: t('common.redo'),
      run: redo,
    })
  }

  async function redo(): Promise<void> {
    const after = await commit(
      ({ undone }) => undone && { kind: 'redo', target: undone.top.entry.id },
    )
    if (!after?.done) return
    const offer = after.undone ? { label: t('common.redo'), run: redo } : undefined
    tell(told('game.redone', after.done.top, after), offer)
  }

  function told(key: string, played: Played, { state }: Ledger): string {
    return t(key, { what: headline(played, state) })
  }

  return {
    status,
    copy,
    ledger,
    saveState,
    open,
    close,
    record,
    recordTap,
    recordQuietly,
    undo,
    redo,
  }
})
