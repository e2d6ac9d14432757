import type { State } from '../model/state'
import type { Id } from '../model/values'
import type { Entry, Step } from './entry'
import type { Ledger } from './ledger'
import { fromTop } from './stack'

export interface VisibleStep extends Step {
  overruled: boolean
  /** The player who could ask to see more. */
  secretOf: Id | null
}

/** Block purchases are secret until the game is over. */
export function buysInSecret(now: State): boolean {
  return now.rules.blocks !== undefined && !now.result
}

function secretOwner({ action }: Step, now: State): Id | null {
  return action.kind === 'buy' && buysInSecret(now) ? action.actor : null
}

/** Whether the player has a secret order that this phone did not type. Undone ones count, since the pad offers them again. */
export function hasSecretsFrom({ entries, state }: Ledger, player: Id, device: Id): boolean {
  return [...fromTop(entries)].some(
    (entry) =>
      entry.device !== device && stepsIn(entry).some((step) => secretOwner(step, state) === player),
  )
}

/** Every view of a step goes through here. A null viewer is the whole table. */
export function visibleTo(step: Step, viewer: Id | null, now: State): VisibleStep {
  const owner = secretOwner(step, now)
  const overruled = step.waived.length > 0
  if (owner === null || owner === viewer) return { ...step, overruled, secretOf: null }
  return {
    id: step.id,
    action: { kind: 'buy', actor: owner, order: [] },
    effects: step.effects.filter(({ kind }) => kind !== 'produced' && kind !== 'spent-unlisted'),
    // "No coast" would give a ship away.
    waived: [],
    overruled,
    secretOf: owner,
  }
}

/** Newest first. A game that is played on after it was finished has shown every order in between. */
export function exposuresOf({ entries, state }: Ledger): Entry[] {
  const finishes = (entry: Entry): boolean =>
    stepsIn(entry).some(({ action }) => action.kind === 'finish')
  return [...fromTop(entries)].filter(
    (entry) => entry.kind === 'secret' || (buysInSecret(state) && finishes(entry)),
  )
}

function stepsIn(entry: Entry): Step[] {
  if (entry.kind === 'act') return [entry.step]
  return entry.kind === 'correct'
    ? [...entry.replace, ...(entry.insert ? [entry.insert.step] : [])]
    : []
}
