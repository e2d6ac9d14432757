import type { Action } from '@/core/actions/action'
import type { SheetCall } from '@/stores/sheet-params'

/** The sheet on which an action is made again. Those that have none are done on the screen itself. */
export function sheetFor(action: Action): SheetCall | undefined {
  const as = 'actor' in action ? action.actor : undefined
  switch (action.kind) {
    case 'buy':
    case 'capture':
    case 'build':
    case 'repair':
    case 'research':
      return [action.kind, { as }]
    case 'set-wars':
      return ['wars', { as }]
    case 'upgrade':
      return ['build', { as }]
    case 'capture-several':
      return ['capture', { as }]
    case 'move-order':
      return ['buy', { as, view: 'where' }]
    case 'end-turn':
      return action.convoyLoss !== undefined ||
        action.wars ||
        action.answers ||
        action.bonds ||
        action.partners
        ? ['collect', { as }]
        : undefined
    case 'raid':
      return ['raid-place', { as, place: action.place }]
    case 'deliver-resource':
    case 'convert-resource':
      return ['resource', { as }]
    case 'lose-block':
      return ['block-lost']
    case 'count-blocks':
      return ['count', { loss: action.loss }]
    case 'add-bonus':
      return ['bonus']
    case 'set-number':
      return ['set-number', action.target]
    case 'give-turn':
    case 'add-place':
      return [action.kind]
    case 'edit-place':
      return [action.kind, { place: action.place }]
    case 'mark-supply':
      return ['phase', { phase: 'supply' }]
    case 'rename-player':
    case 'quick-score':
      return [action.kind, { player: action.player }]
    case 'seat-player':
      return ['played-by', { player: action.player }]
    case 'change-rules':
      return ['house-rules']
    case 'field-army':
      return ['review-army', { player: action.player }]
    case 'agree-limit':
      return ['limit']
    case 'add-unit':
      return [action.kind, { army: action.army }]
    case 'edit-unit':
      return [action.kind, { unit: action.unit }]
    case 'mark-unit':
    case 'count-losses':
      return ['unit', { unit: action.unit, part: action.part?.toString() }]
    default:
      return undefined
  }
}
