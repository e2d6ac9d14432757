import { defineStore } from 'pinia'
import { planCorrection } from '@/core/ledger/correction'
import { lastPlayed } from '@/core/ledger/course'
import type { Entry } from '@/core/ledger/entry'
import type { Ledger } from '@/core/ledger/ledger'
import { isStrikeOf, latestStepBy } from '@/core/ledger/own-steps'
import { turnNameOf } from '@/core/ledger/tap'
import type { Id } from '@/core/model/values'
import { t } from '@/text/i18n'
import { headline } from '@/text/sentences/headline'
import { redoText, struckText, undoText } from '@/text/sentences/undo'
import { useDeviceId } from './device-id'
import { useGameActions } from './game-actions'
import { useOpenGame } from './open-game'
import { usePastView } from './past-view'

/** Undo and Redo in the open game. */
export const useUndo = defineStore('undo', () => {
  const openGame = useOpenGame()
  const past = usePastView()
  const deviceId = useDeviceId()
  const { tell } = useGameActions()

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

  return { reach, undo, redo }
})
