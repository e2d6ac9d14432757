import type { EffectOf } from '../model/effect'
import { findById, sum } from '../model/lists'
import type { Id } from '../model/values'
import { playedFromNewest, type Played } from './course'
import type { Ledger } from './ledger'
import { take } from './stack'

export interface StatementLine {
  played: Played
  effect: EffectOf<'money'>
  change: number
}

/** `broughtForward` plus the lines, oldest first, is the treasury. */
export interface Statement {
  broughtForward: number
  isWhole: boolean
  lines: StatementLine[]
}

export function statementOf(ledger: Ledger, player: Id, maxLines: number): Statement {
  const newest = take(linesFromNewest(ledger, player), maxLines + 1)
  const lines = newest.slice(0, maxLines).reverse()
  const treasury = findById(ledger.state.players, player)?.treasury ?? 0
  return {
    broughtForward: treasury - sum(lines, (line) => line.change),
    isWhole: newest.length <= maxLines,
    lines,
  }
}

function* linesFromNewest(ledger: Ledger, player: Id): Generator<StatementLine> {
  for (const played of playedFromNewest(ledger.opening, ledger.course)) {
    for (const effect of played.step.effects) {
      if (effect.kind !== 'money' || (effect.to !== player && effect.from !== player)) continue
      const change = effect.to === player ? effect.amount : -effect.amount
      yield { played, effect, change }
    }
  }
}
