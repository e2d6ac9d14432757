import { defineStore } from 'pinia'
import type { Action } from '@/core/actions/action'
import { decide } from '@/core/actions/decide'
import type { Correction } from '@/core/ledger/correction'
import type { Ledger } from '@/core/ledger/ledger'
import type { ObjectionCode } from '@/core/model/decision'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { undoText } from '@/text/sentences/undo'
import { useNotice, type Notice, type Offer } from './notice'
import { useOpenGame } from './open-game'
import { usePastView } from './past-view'

interface Recording {
  waive?: ObjectionCode[]
  /** The key of the draft that the action was made from. */
  spentDraft?: string
  /** The tap that was set aside, if the action is recorded from its card. */
  answers?: Id
}

/** What the players can do to the open game, and what they are told of it. */
export const useGameActions = defineStore('game-actions', () => {
  const openGame = useOpenGame()
  const notice = useNotice()
  const past = usePastView()
  const guard = useDoubleTapGuard()

  let lastNotice: Notice | null = null

  /** An offer to redo must not outlast the screen that shows what it would change. */
  function close(): void {
    openGame.close()
    past.leave()
    notice.dismiss(lastNotice)
  }

  function tell(text: string, offer?: Offer): void {
    lastNotice = notice.show(text, offer)
  }

  function announce(after: Ledger | null): boolean {
    guard.raise()
    if (after) tell(undoText(after))
    return after !== null
  }

  /** Whether the game has taken the action. */
  function record(action: Action, { waive = [], spentDraft, answers }: Recording = {}): boolean {
    if (past.intercept(action)) return false
    return announce(openGame.commit(() => ({ kind: 'act', action, waive }), spentDraft, answers))
  }

  /** For a commit button, on which two quick taps must record once. */
  function recordTap(action: Action, how?: Recording): boolean {
    guard.raise()
    return record(action, how)
  }

  /**
   * For taps that come in runs and show their own result: none is ignored and none announced. The
   * action is made from the table as the taps before it left it. One that changes nothing is dropped.
   */
  function recordQuietly(actionOn: (state: State) => Action | undefined): boolean {
    const effective = (state: State): Action | undefined => {
      const action = actionOn(state)
      return action && decide(state, action).objections[0]?.code !== 'no-change'
        ? action
        : undefined
    }
    if (past.view) {
      const action = effective(past.view.ledger.state)
      return !action || !past.intercept(action)
    }
    const after = openGame.commit(({ state }) => {
      const action = effective(state)
      return action ? { kind: 'act', action, waive: [] } : null
    })
    // An offer to redo has gone stale.
    if (after) notice.dismiss(lastNotice)
    return after !== null
  }

  function correct(correction: Correction, seen: string[]): boolean {
    return announce(
      openGame.commit(() => ({ kind: 'correct', correction, seen }), undefined, past.answers),
    )
  }

  return { close, tell, record, recordTap, recordQuietly, correct }
})
