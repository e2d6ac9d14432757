import { defineStore } from 'pinia'
import type { Action } from '@/core/actions/action'
import { decide } from '@/core/actions/decide'
import { planCorrection, type Correction } from '@/core/ledger/correction'
import { lastPlayed } from '@/core/ledger/course'
import type { Entry } from '@/core/ledger/entry'
import type { Ledger } from '@/core/ledger/ledger'
import { isStrikeOf, latestStepBy } from '@/core/ledger/own-steps'
import { turnNameOf } from '@/core/ledger/tap'
import type { ObjectionCode } from '@/core/model/decision'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { t } from '@/text/i18n'
import { headline } from '@/text/sentences/headline'
import { redoText, struckText, undoText } from '@/text/sentences/undo'
import { useDeviceId } from './device-id'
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
  const deviceId = useDeviceId()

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

  /** The steps that Undo has deleted in place of undoing. Redo brings them back, and Undo goes on past them. */
  const struckByUndo = new Set<Id>()
  const isUndoStrike = (entry?: Entry): boolean =>
    entry?.kind === 'correct' && struckByUndo.has(entry.subject) && isStrikeOf(entry, entry.subject)

  /** What Undo and Redo would do. In a linked game they keep to this phone's own entries. */
  function reach(ledger: Ledger): { undo?: string; strike?: Id; redo?: string } {
    const [done, undone] = [ledger.done?.top.entry, ledger.undone?.top.entry]
    const isOwn = (entry?: Entry): boolean =>
      !!entry &&
      (!openGame.playthrough?.link || entry.device === deviceId()) &&
      !isUndoStrike(entry)
    const struck = isUndoStrike(done) && struckText(ledger)
    const redo = struck || (isOwn(undone) ? redoText(ledger) : undefined)
    if (isOwn(done)) return { undo: undoText(ledger), redo }
    const own = latestStepBy(ledger, deviceId())
    if (!own) return { redo }
    return {
      undo: headline(lastPlayed(ledger.opening, own), ledger.state),
      strike: own.top.step.id,
      redo,
    }
  }

  /** A step that others have played over is deleted, with a preview if that changes any of theirs, or the turn. */
  function strikeOwn(ledger: Ledger, step: Id, what: string): void {
    const correction = { kind: 'strike', step } as const
    const plan = planCorrection(ledger, correction, 'unused')
    if (plan?.revisions.length !== 1 || turnNameOf(plan.state) !== turnNameOf(ledger.state))
      return past.propose(correction)
    struckByUndo.add(step)
    if (openGame.commit(() => ({ kind: 'correct', correction, seen: [] })))
      tell(t('game.undone', { what }), { label: t('common.redo'), run: redo })
  }

  function undo(): void {
    const { ledger } = openGame
    if (ledger && (openGame.playthrough?.link || struckByUndo.size > 0)) {
      const { undo: what, strike } = reach(ledger)
      if (what === undefined) return
      if (strike) return strikeOwn(ledger, strike, what)
    }
    const after = openGame.commit(({ done }) => done && { kind: 'undo', target: done.top.entry.id })
    if (after)
      tell(t('game.undone', { what: redoText(after) }), { label: t('common.redo'), run: redo })
  }

  function redo(): void {
    const { ledger } = openGame
    const strike = ledger?.done?.top.entry
    if (ledger && strike && isUndoStrike(strike)) {
      if (openGame.commit(() => ({ kind: 'undo', target: strike.id })))
        tell(t('game.redone', { what: struckText(ledger) }))
      return
    }
    const after = openGame.commit(
      ({ undone }) => undone && { kind: 'redo', target: undone.top.entry.id },
    )
    if (!after?.done) return
    const offer = after.undone ? { label: t('common.redo'), run: redo } : undefined
    tell(t('game.redone', { what: undoText(after) }), offer)
  }

  return { close, record, recordTap, recordQuietly, correct, reach, undo, redo }
})
