import type { BuildingRules } from '../../model/buildings'
import type { BlockRules, Ruleset, UnitPointRules, UnitType } from '../../model/ruleset'
import { BOMBERS_STEP } from '../../model/vocabulary'

// The three rule texts, as the sections that rulesets are put together from.

export const BLOCK_TURNS = {
  counted: 'turn',
  order: { kind: 'fixed' },
  winCounts: 'at-once',
} satisfies Ruleset['turns']

export const POOL = { income: 'places', unspent: 'kept' } as const

export const BLOCK_TYPES: UnitType[] = [
  { id: 'infantry', domain: 'land', cost: 1 },
  { id: 'armor', domain: 'land', cost: 2 },
  { id: 'artillery', domain: 'land', cost: 2 },
  { id: 'mechanized', domain: 'land', cost: 2 },
  { id: 'heavy-armor', domain: 'land', cost: 3 },
  { id: 'airborne', domain: 'land', cost: 1 },
  { id: 'marine', domain: 'land', cost: 1 },
  { id: 'mountain', domain: 'land', cost: 1 },
  { id: 'engineer', domain: 'land', cost: 1 },
  { id: 'supply', domain: 'land', cost: 1 },
  { id: 'fighter', domain: 'air', cost: 2 },
  { id: 'jet-fighter', domain: 'air', cost: 3 },
  { id: 'dive-bomber', domain: 'air', cost: 2 },
  { id: 'torpedo-bomber', domain: 'air', cost: 2 },
  { id: 'medium-bomber', domain: 'air', cost: 2 },
  { id: 'heavy-bomber', domain: 'air', cost: 2 },
  { id: 'submarine', domain: 'sea', cost: 1 },
  { id: 'destroyer', domain: 'sea', cost: 1 },
  { id: 'cruiser', domain: 'sea', cost: 2 },
  { id: 'battleship', domain: 'sea', cost: 2 },
  { id: 'carrier', domain: 'sea', cost: 1 },
]

export const BLOCKS: BlockRules = {
  fullSteps: 4,
  stacking: {
    terrain: {
      clear: { hex: 3, hexside: 2 },
      forest: { hex: 3, hexside: 1 },
      desert: { hex: 2, hexside: 2 },
      marsh: { hex: 2, hexside: 1 },
      mountain: { hex: 2, hexside: 1 },
      sea: { hex: 4, hexside: 2 },
      alpine: { hex: 0, hexside: 0 },
      shoal: { hex: 0, hexside: 0 },
    },
    coastal: { hex: 2, hexside: 1 },
    city: 2,
    town: 2,
  },
  basing: { airfield: 1, town: 1, city: 2, carrier: 2 },
  armor: { unit: 'armor', firepower: 2, openFirepower: 3, openTerrain: ['clear', 'desert'] },
  combatTurns: 3,
  firing: {
    order: [
      'jet-fighter',
      'heavy-armor',
      'fighter',
      BOMBERS_STEP,
      'submarine',
      'battleship',
      'cruiser',
      'destroyer',
      'carrier',
      'artillery',
      'armor',
      'mechanized',
      'airborne',
      'marine',
      'mountain',
      'infantry',
      'engineer',
    ],
    elite: ['jet-fighter', 'heavy-armor'],
    bombers: ['dive-bomber', 'torpedo-bomber', 'medium-bomber', 'heavy-bomber'],
    fighters: ['fighter', 'jet-fighter'],
    first: 'defender',
  },
  response: { when: 'after-combat', units: ['jet-fighter', 'mechanized', 'heavy-armor'] },
}

export const SPENDING_CAP = 40

const FACILITY = {
  slots: 3,
  stopsAt: 4,
  maxDamage: 8,
  isDestructible: true,
  captureDamage: { kind: 'adds', points: 5 },
} as const

export const BUILDINGS: BuildingRules = {
  types: [
    {
      id: 'factory',
      slots: 10,
      builds: { kind: 'anything' },
      maxDamage: 20,
      captureDamage: { kind: 'raises-to', points: 20 },
      isLooted: true,
      makesVictoryCity: true,
    },
    {
      ...FACILITY,
      id: 'training-camp',
      cost: 5,
      builds: { kind: 'unit', unit: 'infantry' },
      needs: { income: 1 },
    },
    {
      ...FACILITY,
      id: 'naval-base',
      cost: 8,
      builds: { kind: 'domain', domain: 'sea' },
      needs: { coast: true },
      extendsRange: 'sea',
    },
    {
      ...FACILITY,
      id: 'air-base',
      cost: 10,
      builds: { kind: 'domain', domain: 'air' },
      extendsRange: 'air',
    },
  ],
  repairCost: 1,
  rangeBonus: 1,
  capture: { lootLimit: 10, destroys: 'on-reaching', liberation: 'as-capture' },
  bombing: { bonus: { tactical: 0, strategic: 2 }, defenceHitsOn: 1 },
}

export const VERDICT: Pick<UnitPointRules, 'marginPercent' | 'onTheLine'> = {
  marginPercent: 10,
  onTheLine: 'wins',
}
