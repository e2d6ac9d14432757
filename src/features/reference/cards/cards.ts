import { hasSections, type Ruleset, type Section } from '@/core/model/ruleset'
import type { Standard } from '@/core/model/setup'
import type { RuleId } from '@/core/model/vocabulary'
import type { ToolId } from './card-tools'
import { gameFacets } from './rule-facets'

export const TOPICS = [
  'turn',
  'buildings',
  'war',
  'hexes',
  'moving',
  'battles',
  'armies',
  'score',
] as const
type Topic = (typeof TOPICS)[number]

/** Whose word a line is: the rule text's, the printed game's, that at second hand, or ours. */
export const ORIGINS = ['source', 'printed', 'secondHand', 'ruling'] as const
export type Origin = (typeof ORIGINS)[number]

interface Card {
  topic: Topic
  needs?: Section[]
  /** One of `gameFacets` that must hold as well. */
  facet?: string
  /** What applies the rule: the first that the ruleset has. */
  tools: ToolId[]
  /** The cards that follow it when the reference opens at it. */
  see?: RuleId[]
  /** What the player aid leaves out: it is about the app or the set-up, or is said elsewhere. */
  offAid?: 'card' | 'ruling' | 'table'
  /** For a rule that can be off, and is then left out of the aid. */
  isInPlay?: (rules: Ruleset) => boolean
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
  economies: { topic: 'turn', facet: 'economies', tools: ['table'], see: ['income', 'capitals'] },
  objectives: { topic: 'turn', needs: ['objectives'], tools: ['collect'], offAid: 'ruling' },
  convoys: { topic: 'turn', needs: ['convoys'], tools: ['collect'], offAid: 'ruling' },
  resources: { topic: 'turn', needs: ['blocks'], tools: ['resource'] },
  costs: { topic: 'turn', needs: ['production'], tools: ['buy'], see: ['slots', 'spending-cap', 'resources'], offAid: 'ruling' },
  research: { topic: 'turn', facet: 'researchable', tools: ['research', 'house-rules'], see: ['costs'], offAid: 'ruling', isInPlay: ({ research }) => !!research },
  secrecy: { topic: 'turn', needs: ['blocks'], tools: ['buy'], offAid: 'card' },
  slots: { topic: 'turn', needs: ['buildings'], tools: ['buy'], see: ['costs', 'spending-cap', 'holding'] },
  'spending-cap': { topic: 'turn', facet: 'spending-cap', tools: ['buy'], see: ['slots'] },
  placing: { topic: 'turn', facet: 'placed-last', tools: ['buy'], offAid: 'ruling' },
  levy: { topic: 'turn', facet: 'power-china', tools: ['buy'], isInPlay: ({ production }) => !!production?.levies },
  holding: { topic: 'turn', needs: ['buildings'], tools: ['places'] },

  building: { topic: 'buildings', needs: ['buildings'], tools: ['build'], see: ['holding', 'damage', 'bases'], offAid: 'table' },
  bases: { topic: 'buildings', needs: ['buildings'], tools: ['places'], see: ['scrambling', 'damage'] },
  damage: { topic: 'buildings', needs: ['buildings'], tools: ['places'], see: ['factory', 'repair'], offAid: 'table' },
  factory: { topic: 'buildings', needs: ['buildings'], tools: ['places'], see: ['repair'] },
  repair: { topic: 'buildings', needs: ['buildings'], tools: ['repair'], see: ['damage', 'factory'] },

  wars: { topic: 'war', needs: ['wars'], tools: ['collect'], see: ['at-peace'], offAid: 'ruling' },
  'at-peace': { topic: 'war', needs: ['wars'], tools: ['collect'], see: ['wars', 'neutrals'] },
  bombing: { topic: 'war', needs: ['buildings'], tools: ['raid', 'odds'], see: ['damage', 'factory', 'escorts'] },
  escorts: { topic: 'war', needs: ['battles'], tools: ['raid'], see: ['bombing'] },
  capture: { topic: 'war', needs: ['places'], tools: ['capture'], see: ['loot', 'liberation', 'neutrals'] },
  loot: { topic: 'war', needs: ['buildings'], tools: ['capture'], see: ['capture', 'capitals', 'repair'] },
  capitals: { topic: 'war', needs: ['buildings'], tools: ['capture'], see: ['loot', 'ending'], offAid: 'table' },
  liberation: { topic: 'war', needs: ['places'], tools: ['capture'] },
  neutrals: { topic: 'war', needs: ['board'], tools: ['capture'], see: ['mongolia'] },
  mongolia: { topic: 'war', facet: 'both-halves', tools: ['by-hand'], see: ['neutrals'], offAid: 'ruling' },

  stacking: { topic: 'hexes', needs: ['blocks'], tools: ['checks'], see: ['hexside', 'basing', 'movement'] },
  hexside: { topic: 'hexes', needs: ['blocks'], tools: ['checks'] },
  basing: { topic: 'hexes', needs: ['blocks'], tools: ['checks'] },

  movement: { topic: 'moving', needs: ['turns'], tools: ['checks', 'places'], see: ['blitz', 'flying', 'canals'], offAid: 'table' },
  flying: { topic: 'moving', needs: ['battles'], tools: ['places'], see: ['carriers', 'bases'] },
  blitz: { topic: 'moving', needs: ['battles'], tools: ['capture'] },
  canals: { topic: 'moving', facet: 'passages', tools: ['places'] },
  transports: { topic: 'moving', needs: ['battles'], tools: ['odds'], see: ['landings'] },
  carriers: { topic: 'moving', needs: ['battles'], tools: ['odds'], see: ['capital-ships', 'flying'] },
  supply: { topic: 'moving', needs: ['blocks'], tools: ['supply'] },

  battles: { topic: 'battles', needs: ['battles'], tools: ['odds'], see: ['support', 'anti-aircraft', 'submarines', 'retreat'], offAid: 'ruling' },
  support: { topic: 'battles', needs: ['battles'], tools: ['odds'], see: ['costs'] },
  'anti-aircraft': { topic: 'battles', needs: ['battles'], tools: ['odds'], see: ['bombing'] },
  submarines: { topic: 'battles', needs: ['battles'], tools: ['odds'], see: ['convoys', 'transports'] },
  'capital-ships': { topic: 'battles', needs: ['battles'], tools: ['odds'], see: ['carriers', 'bases'] },
  combat: { topic: 'battles', needs: ['blocks'], tools: ['aide'], see: ['block-dice', 'flak', 'armor', 'retreat'] },
  'block-dice': { topic: 'battles', needs: ['blocks'], tools: ['aide'], see: ['armor'] },
  armor: { topic: 'battles', needs: ['blocks'], tools: ['checks'] },
  flak: { topic: 'battles', needs: ['blocks'], tools: ['aide'] },
  retreat: { topic: 'battles', needs: ['turns'], tools: ['aide', 'odds'], see: ['landings', 'stacking'] },
  landings: { topic: 'battles', needs: ['battles'], tools: ['odds'], see: ['bombardment', 'scrambling', 'transports'] },
  bombardment: { topic: 'battles', needs: ['battles'], tools: ['odds'], see: ['landings'] },
  scrambling: { topic: 'battles', needs: ['battles'], tools: ['odds'], see: ['bases', 'landings'] },
  kamikaze: { topic: 'battles', facet: 'power-japan', tools: ['odds'], see: ['bombardment'] },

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
  verdict: { topic: 'score', needs: ['unitPoints'], tools: ['score', 'verdict'], see: ['bonuses'], offAid: 'table' },
  ending: { topic: 'score', tools: ['score'], see: ['verdict', 'unit-points'] },
  'by-hand': { topic: 'score', tools: ['by-hand', 'armies'], see: ['corrections'], offAid: 'card' },
  corrections: { topic: 'score', tools: ['log'], see: ['by-hand'], offAid: 'card' },
  'house-rules': { topic: 'score', tools: ['house-rules'], offAid: 'card' },
}

export function hasCard({ rules, setup }: Standard, id: RuleId): boolean {
  const { needs = [], facet } = CARDS[id]
  return hasSections(rules, needs) && (!facet || gameFacets(rules, setup).includes(facet))
}
