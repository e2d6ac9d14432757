import { hasSections, type Ruleset, type Section } from '@/core/model/ruleset'
import type { RuleId } from '@/core/model/vocabulary'

export const TOPICS = ['turn', 'buildings', 'war', 'hexes', 'armies', 'score'] as const
export type Topic = (typeof TOPICS)[number]

/** Whose word a paragraph is: the rule text's, the printed game's at second hand, or ours. */
export const ORIGINS = ['source', 'printed', 'ruling'] as const

/**
 * A card shows where its section does. Its words are under `cards.<id>` in the locale file, and
 * those that hold only with some facet of the rules under `cards.<id>.<facet>`.
 */
export const CARDS: Record<RuleId, { topic: Topic; needs?: Section[] }> = {
  turn: { topic: 'turn', needs: ['turns'] },
  initiative: { topic: 'turn', needs: ['blocks'] },
  corrections: { topic: 'score' },
  'house-rules': { topic: 'score' },
  income: { topic: 'turn', needs: ['treasury'] },
  objectives: { topic: 'turn', needs: ['objectives'] },
  convoys: { topic: 'turn', needs: ['board'] },
  wars: { topic: 'war', needs: ['wars'] },
  placing: { topic: 'turn', needs: ['board'] },
  levy: { topic: 'turn', needs: ['board'] },
  battles: { topic: 'war', needs: ['board'] },
  neutrals: { topic: 'war', needs: ['board'] },
  board: { topic: 'score', needs: ['board'] },
  resources: { topic: 'turn', needs: ['blocks'] },
  costs: { topic: 'turn', needs: ['production'] },
  slots: { topic: 'turn', needs: ['buildings'] },
  'spending-cap': { topic: 'turn', needs: ['buildings'] },
  holding: { topic: 'turn', needs: ['buildings'] },
  'by-hand': { topic: 'score' },
  building: { topic: 'buildings', needs: ['buildings'] },
  damage: { topic: 'buildings', needs: ['buildings'] },
  factory: { topic: 'buildings', needs: ['buildings'] },
  repair: { topic: 'buildings', needs: ['buildings'] },
  bombing: { topic: 'war', needs: ['buildings'] },
  capture: { topic: 'war', needs: ['places'] },
  loot: { topic: 'war', needs: ['buildings'] },
  liberation: { topic: 'war', needs: ['places'] },
  stacking: { topic: 'hexes', needs: ['blocks'] },
  hexside: { topic: 'hexes', needs: ['blocks'] },
  basing: { topic: 'hexes', needs: ['blocks'] },
  armor: { topic: 'hexes', needs: ['blocks'] },
  movement: { topic: 'hexes', needs: ['blocks'] },
  combat: { topic: 'hexes', needs: ['blocks'] },
  flak: { topic: 'hexes', needs: ['blocks'] },
  supply: { topic: 'hexes', needs: ['blocks'] },
  deployment: { topic: 'score', needs: ['blocks', 'unitPoints'] },
  'unit-points': { topic: 'armies', needs: ['unitPoints'] },
  fleeing: { topic: 'armies', needs: ['armies'] },
  'army-lists': { topic: 'armies', needs: ['armies'] },
  squadrons: { topic: 'armies', needs: ['armies'] },
  abandoning: { topic: 'armies', needs: ['armies'] },
  'combined-units': { topic: 'armies', needs: ['armies'] },
  'combat-squads': { topic: 'armies', needs: ['armies'] },
  'point-limit': { topic: 'score', needs: ['armies'] },
  bonuses: { topic: 'score', needs: ['unitPoints'] },
  verdict: { topic: 'score', needs: ['unitPoints'] },
  ending: { topic: 'score' },
}

export function hasCard(rules: Ruleset, id: RuleId): boolean {
  return hasSections(rules, CARDS[id].needs ?? [])
}
