import { hasSections, type Ruleset, type Section } from '@/core/model/ruleset'
import type { RuleId } from '@/core/model/vocabulary'
import type { ToolId } from './card-tools'

export const TOPICS = ['turn', 'buildings', 'war', 'hexes', 'armies', 'score'] as const
type Topic = (typeof TOPICS)[number]

/** Whose word a paragraph is: the rule text's, the printed game's at second hand, or ours. */
export const ORIGINS = ['source', 'printed', 'ruling'] as const

interface Card {
  topic: Topic
  needs?: Section[]
  /** What applies the rule: the first that the ruleset has. */
  tools: ToolId[]
  /** The cards that follow it when the reference opens at it. */
  see?: RuleId[]
  /** It, or its ruling, is about the app or the set-up, and so is not on the player aid. */
  offAid?: 'card' | 'ruling'
}

/**
 * A card shows where its sections do. Its words are under `cards.<id>` in the locale file, and
 * those that hold only with some facet of the rules under `cards.<id>.<facet>`.
 */
// prettier-ignore
export const CARDS: Record<RuleId, Card> = {
  turn: { topic: 'turn', needs: ['turns'], tools: ['table'], see: ['costs', 'income', 'placing'] },
  initiative: { topic: 'turn', needs: ['blocks'], tools: ['table'], see: ['turn'] },
  income: { topic: 'turn', needs: ['treasury'], tools: ['table'], see: ['objectives', 'convoys', 'resources'] },
  objectives: { topic: 'turn', needs: ['objectives'], tools: ['collect'], offAid: 'ruling' },
  convoys: { topic: 'turn', needs: ['board'], tools: ['collect'], offAid: 'ruling' },
  resources: { topic: 'turn', needs: ['blocks'], tools: ['resource'] },
  costs: { topic: 'turn', needs: ['production'], tools: ['buy'], see: ['slots', 'spending-cap', 'resources'], offAid: 'ruling' },
  slots: { topic: 'turn', needs: ['buildings'], tools: ['buy'], see: ['costs', 'spending-cap', 'holding'] },
  'spending-cap': { topic: 'turn', needs: ['buildings'], tools: ['buy'], see: ['slots'] },
  placing: { topic: 'turn', needs: ['board'], tools: ['buy'], offAid: 'ruling' },
  levy: { topic: 'turn', needs: ['board'], tools: ['buy'], offAid: 'card' },
  holding: { topic: 'turn', needs: ['buildings'], tools: ['places'] },

  building: { topic: 'buildings', needs: ['buildings'], tools: ['build'], see: ['holding', 'damage'] },
  damage: { topic: 'buildings', needs: ['buildings'], tools: ['places'], see: ['factory', 'repair'] },
  factory: { topic: 'buildings', needs: ['buildings'], tools: ['places'], see: ['repair'] },
  repair: { topic: 'buildings', needs: ['buildings'], tools: ['repair'], see: ['damage', 'factory'] },

  wars: { topic: 'war', needs: ['wars'], tools: ['collect'] },
  bombing: { topic: 'war', needs: ['buildings'], tools: ['raid', 'odds'], see: ['damage', 'factory'] },
  capture: { topic: 'war', needs: ['places'], tools: ['capture'], see: ['loot', 'liberation', 'neutrals'] },
  loot: { topic: 'war', needs: ['buildings'], tools: ['capture'] },
  liberation: { topic: 'war', needs: ['places'], tools: ['capture'] },
  neutrals: { topic: 'war', needs: ['board'], tools: ['capture'] },
  battles: { topic: 'war', needs: ['board'], tools: ['odds'], see: ['costs', 'bombing'], offAid: 'ruling' },

  stacking: { topic: 'hexes', needs: ['blocks'], tools: ['checks'], see: ['hexside', 'basing', 'movement'] },
  hexside: { topic: 'hexes', needs: ['blocks'], tools: ['checks'] },
  basing: { topic: 'hexes', needs: ['blocks'], tools: ['checks'] },
  armor: { topic: 'hexes', needs: ['blocks'], tools: ['checks'] },
  movement: { topic: 'hexes', needs: ['blocks'], tools: ['checks'] },
  combat: { topic: 'hexes', needs: ['blocks'], tools: ['aide'], see: ['flak', 'armor', 'stacking'] },
  flak: { topic: 'hexes', needs: ['blocks'], tools: ['aide'] },
  supply: { topic: 'hexes', needs: ['blocks'], tools: ['supply'] },

  'unit-points': { topic: 'armies', needs: ['unitPoints'], tools: ['score'], see: ['fleeing', 'verdict'] },
  fleeing: { topic: 'armies', needs: ['armies'], tools: ['score'] },
  'army-lists': { topic: 'armies', needs: ['armies'], tools: ['armies'], see: ['point-limit'] },
  squadrons: { topic: 'armies', needs: ['armies'], tools: ['score'], see: ['abandoning'] },
  abandoning: { topic: 'armies', needs: ['armies'], tools: ['score'], see: ['squadrons'] },
  'combined-units': { topic: 'armies', needs: ['armies'], tools: ['score'] },
  'combat-squads': { topic: 'armies', needs: ['armies'], tools: ['score'] },

  board: { topic: 'score', needs: ['board'], tools: ['places'], offAid: 'card' },
  deployment: { topic: 'score', needs: ['blocks', 'unitPoints'], tools: ['army'], offAid: 'card' },
  bonuses: { topic: 'score', needs: ['unitPoints'], tools: ['bonus'] },
  'point-limit': { topic: 'score', needs: ['armies'], tools: ['limit', 'verdict'], see: ['verdict'] },
  verdict: { topic: 'score', needs: ['unitPoints'], tools: ['score', 'verdict'], see: ['bonuses'] },
  ending: { topic: 'score', tools: ['score'], see: ['verdict', 'unit-points'] },
  'by-hand': { topic: 'score', tools: ['by-hand', 'armies'], see: ['corrections'], offAid: 'card' },
  corrections: { topic: 'score', tools: ['log'], see: ['by-hand'], offAid: 'card' },
  'house-rules': { topic: 'score', tools: ['house-rules'], offAid: 'card' },
}

export function hasCard(rules: Ruleset, id: RuleId): boolean {
  return hasSections(rules, CARDS[id].needs ?? [])
}
