import type { Action } from '../actions/action'
import { tapIdOf } from '../ledger/entry'
import type { SharedTap } from './record'

/** What an action is about. Two phones that record the same subject unseen probably mean one event. */
function subjectsOfAction(action: Action): unknown[][] {
  switch (action.kind) {
    case 'buy':
    case 'move-order':
      return [['order', action.actor]]
    case 'research':
    case 'convert-resource':
    case 'end-turn':
      return [[action.kind, action.actor]]
    case 'set-wars':
      return action.wars.map((war) => ['war', ...[action.actor, war.with].sort()])
    case 'build':
    case 'upgrade':
    case 'raid':
    case 'deliver-resource':
    case 'mark-supply':
      return [[action.kind, action.place]]
    case 'repair':
      return action.jobs.map(({ place, building }) => ['repair', place, building])
    case 'capture':
    case 'edit-place':
      return [['place', action.place]]
    case 'capture-several':
      return action.places.map((place) => ['place', place])
    case 'add-place':
      return [['new place', action.place.name]]
    case 'answer-grant':
      return [['grant', action.objective]]
    case 'settle-initiative':
    case 'give-turn':
      return [['turn']]
    case 'finish':
    case 'reopen':
      return [['result']]
    case 'change-rules':
      return action.changes.map(({ setting }) => ['rule', setting])
    case 'lose-block':
      return [['tally', action.owner, action.by, action.unit, 'destroyed']]
    case 'count-blocks':
      return action.counts.map(({ owner, by, unit }) => ['tally', owner, by, unit, action.loss])
    case 'field-army':
      return [['army of', action.player]]
    case 'remove-army':
      return [['army', action.army]]
    case 'agree-limit':
      return [['number', { number: 'point-limit' }]]
    case 'add-unit':
      return [['new unit', action.army, action.listed.name]]
    case 'quick-score':
      return [['quick score', action.player, action.cost]]
    case 'edit-unit':
    case 'remove-unit':
    case 'split-squad':
    case 'declare-squadron':
    case 'separate-unit':
      return [['unit', action.unit]]
    case 'combine-squads':
    case 'join-squadron':
      return action.units.map((unit) => ['unit', unit])
    case 'mark-unit':
    case 'count-losses':
    case 'abandon-vehicle':
      return [['losses', action.unit, action.part ?? null]]
    case 'add-bonus':
      return [['new bonus', action.bonus.side, action.bonus.points, action.bonus.label]]
    case 'remove-bonus':
      return [['bonus', action.bonus]]
    case 'set-number':
      return [['number', action.target]]
    case 'rename-player':
    case 'seat-player':
      return [[action.kind, action.player]]
  }
}

/** Whether the action means something else in another turn. */
export function belongsToTurn(action: Action): boolean {
  return 'actor' in action || ['settle-initiative', 'give-turn', 'finish'].includes(action.kind)
}

export function subjectsOf({ intent, madeIn }: SharedTap): string[] {
  if (intent?.kind === 'correct') return [JSON.stringify(['step', intent.correction.step])]
  if (intent?.kind !== 'act') return []
  const { action } = intent
  const turn = belongsToTurn(action) ? madeIn : null
  return subjectsOfAction(action).map((subject) => JSON.stringify([turn, ...subject]))
}

/** Equal for two taps that ask for the very same thing. Each look at a secret counts for itself. */
export function meaningOf({ intent, madeIn }: SharedTap): string | undefined {
  if (!intent || intent.kind === 'secret') return undefined
  if (intent.kind === 'act') return JSON.stringify([madeIn, intent.action])
  if (intent.kind === 'correct') return JSON.stringify(intent.correction)
  return `${intent.kind} ${tapIdOf(intent.target)}`
}
