export const ROUND_WORDS = ['turn', 'round'] as const

export const WIN_TIMES = ['at-once', 'round-end', 'full-round'] as const

export const INCOME_SOURCES = ['places', 'resources-only'] as const

export const UNSPENT = ['kept', 'lost'] as const

export const PLACE_KINDS = ['city', 'town', 'site', 'territory'] as const

export const DOMAINS = ['land', 'air', 'sea'] as const

export const CAPTURE_DESTROYS = ['on-reaching', 'on-exceeding'] as const

export const LIBERATIONS = ['as-capture', 'harmless'] as const

export const TERRAINS = [
  'clear',
  'forest',
  'desert',
  'marsh',
  'mountain',
  'sea',
  'alpine',
  'shoal',
] as const

export const BATTLE_SIDES = ['defender', 'attacker'] as const

export const RESPONSE_TIMES = ['after-combat', 'before-combat'] as const

export const ON_THE_LINE = ['wins', 'draws'] as const

export const COLOURS = [
  'blue',
  'red',
  'green',
  'orange',
  'black',
  'grey',
  'slate',
  'olive',
  'tan',
  'brown',
  'sand',
  'teal',
] as const

export const FATES = ['falling-back', 'off-table', 'excused'] as const

export const LOSSES = ['destroyed', 'half'] as const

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

export const RACE_KINDS = ['running-total', 'victory-points', 'enemy-cities'] as const

export const OBJECTION_CODES = [
  'funds',
  'capacity',
  'spending-cap',
  'not-held',
  'not-a-city',
  'own-side',
  'impassable',
  'barred',
  'exists',
  'no-income',
  'no-coast',
  'island',
  'not-original',
  'damaged',
  'no-capital',
  'researched',
  'no-target',
  'over-repair',
  'out-of-turn',
  'past-last-round',
  'limit-unagreed',
  'conflict',
  'finished',
  'no-change',
  'malformed',
] as const
