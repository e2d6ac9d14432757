// Every word here is stored in games, so none can be renamed without a migration.

/** The name of a ruleset's folder. A stored game may name one that this version does not have. */
export type RulesetId = string

/** The colours in which Victory's blocks are sold. */
export const BLOCK_COLOURS = ['blue', 'red', 'green', 'orange', 'black', 'grey'] as const
export const COLOURS = [...BLOCK_COLOURS, 'slate', 'olive', 'tan', 'brown', 'sand', 'teal'] as const
export type Colour = (typeof COLOURS)[number]

/** What the rules call one go for every player. */
export const ROUND_WORDS = ['turn', 'round'] as const

/** A site is any other named hex. A territory is an area of a printed board. */
export const PLACE_KINDS = ['city', 'town', 'site', 'territory'] as const
export type PlaceKind = (typeof PLACE_KINDS)[number]

/** The id of one of a ruleset's building types. */
export type BuildingKind = string

export const DOMAINS = ['land', 'air', 'sea'] as const
export type Domain = (typeof DOMAINS)[number]

export const LAND_TERRAINS = ['clear', 'forest', 'desert', 'marsh', 'mountain'] as const
export const TERRAINS = [...LAND_TERRAINS, 'sea', 'alpine', 'shoal'] as const
export type Terrain = (typeof TERRAINS)[number]

export const SETTLEMENTS = ['airfield', 'town', 'city'] as const
export type Settlement = (typeof SETTLEMENTS)[number]

export const BOMBER_KINDS = ['tactical', 'strategic'] as const
export type BomberKind = (typeof BOMBER_KINDS)[number]

export const BATTLE_SIDES = ['defender', 'attacker'] as const
export type BattleSide = (typeof BATTLE_SIDES)[number]

/** Stands in the order of fire for all of a side's bombers. */
export const BOMBERS_STEP = 'bombers'

/** A scenario's ways to win. */
export const RACE_KINDS = ['running-total', 'victory-points', 'enemy-cities'] as const
export type RaceKind = (typeof RACE_KINDS)[number]

// The choices that a house rule chooses between. The first is the default.
export const RESPONSE_TIMES = ['after-combat', 'before-combat'] as const
export const UNSPENT = ['kept', 'lost'] as const
export const INCOME_SOURCES = ['places', 'resources-only'] as const
export const CAPTURE_DESTROYS = ['on-reaching', 'on-exceeding'] as const
export const LIBERATIONS = ['as-capture', 'harmless'] as const
export const WIN_TIMES = ['at-once', 'round-end', 'full-round'] as const
export const ON_THE_LINE = ['wins', 'draws'] as const

/** The two states in which a unit gives points to the enemy. */
export const LOSSES = ['destroyed', 'half'] as const
export type Loss = (typeof LOSSES)[number]

/** How a unit can end the game away from the fight. `excused`: it left as the scenario demands. */
export const FATES = ['falling-back', 'off-table', 'excused'] as const

/** Each is the address of a card of the reference, which objections and effects link to. */
export const RULE_IDS = [
  'turn',
  'initiative',
  'income',
  'economies',
  'objectives',
  'convoys',
  'resources',
  'costs',
  'research',
  'secrecy',
  'slots',
  'spending-cap',
  'placing',
  'levy',
  'holding',
  'building',
  'bases',
  'damage',
  'factory',
  'repair',
  'wars',
  'at-peace',
  'bombing',
  'escorts',
  'capture',
  'loot',
  'capitals',
  'liberation',
  'neutrals',
  'mongolia',
  'stacking',
  'hexside',
  'basing',
  'movement',
  'flying',
  'blitz',
  'canals',
  'transports',
  'carriers',
  'supply',
  'battles',
  'support',
  'anti-aircraft',
  'submarines',
  'capital-ships',
  'combat',
  'block-dice',
  'armor',
  'flak',
  'retreat',
  'landings',
  'bombardment',
  'scrambling',
  'kamikaze',
  'unit-points',
  'fleeing',
  'army-lists',
  'squadrons',
  'abandoning',
  'combined-units',
  'combat-squads',
  'board',
  'deployment',
  'bonuses',
  'point-limit',
  'verdict',
  'ending',
  'by-hand',
  'corrections',
  'house-rules',
] as const
export type RuleId = (typeof RULE_IDS)[number]
