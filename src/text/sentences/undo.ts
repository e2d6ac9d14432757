import { courseUpTo, lastPlayed, type Course } from '@/core/ledger/course'
import type { Intent } from '@/core/ledger/intent'
import { changesDone, changesUndone, type Change, type Ledger } from '@/core/ledger/ledger'
import type { Id } from '@/core/model/values'
import { t } from '../i18n'
import { headline } from './headline'
import { secretEventText } from './secrets'

/** An action or a correction, in one line. */
export function undoableText({ entry, before, after }: Change, ledger: Ledger): string {
  const lastStepText = (course: Course): string =>
    course ? headline(lastPlayed(ledger.opening, course), ledger.state) : ''
  if (entry.kind === 'act') return lastStepText(after)
  const stands = courseUpTo(after, entry.subject)
  const what = lastStepText(stands ?? courseUpTo(before, entry.subject))
  return t(`correction.done-${entry.insert ? 'insert' : stands ? 'edit' : 'strike'}`, { what })
}

/** What Undo would take back. */
export function undoText(ledger: Ledger): string {
  const [change] = changesDone(ledger)
  return change ? undoableText(change, ledger) : ''
}

/** The step that the latest change deleted. */
export function struckText(ledger: Ledger): string {
  const [change] = changesDone(ledger)
  const was = change?.entry.kind === 'correct' && courseUpTo(change.before, change.entry.subject)
  return was ? headline(lastPlayed(ledger.opening, was), ledger.state) : ''
}

/** What Redo would bring back. */
export function redoText(ledger: Ledger): string {
  const [change] = changesUndone(ledger)
  return change ? undoableText(change, ledger) : ''
}

/** What a tap did, given the game as it left it. */
export function tapText(intent: Intent, after: Ledger): string {
  if (intent.kind === 'secret') return secretEventText(intent, after.state)
  const { kind } = intent
  if (kind === 'undo') return t('game.undo', { what: redoText(after) })
  return kind === 'redo' ? t('game.redo', { what: undoText(after) }) : undoText(after)
}

/** The corrections among the latest changes. Each one's courses are let go once it is in words. */
export function correctionLines(ledger: Ledger, among: number): { id: Id; text: string }[] {
  const lines: { id: Id; text: string }[] = []
  let seen = 0
  for (const change of changesDone(ledger)) {
    if (++seen > among) break
    if (change.entry.kind === 'correct')
      lines.push({ id: change.entry.id, text: undoableText(change, ledger) })
  }
  return lines
}
