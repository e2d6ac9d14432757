export const RULESET_IDS = ['block-campaign', 'victory', 'global-1940', 'unit-points'] as const
const BLOCK_COLOURS = ['blue', 'red', 'green', 'orange', 'black', 'grey'] as const
export const COLOURS = [...BLOCK_COLOURS, 'slate', 'olive', 'tan', 'brown'] as const
export const ROUND_WORDS = ['turn', 'round'] as const
export const PLACE_KINDS = ['city', 'town', 'site', 'territory'] as const
export const FACILITY_KINDS = ['training-camp', 'naval-base', 'air-base'] as const
export const BUILDING_KINDS = ['factory', ...FACILITY_KINDS] as const
export const DOMAINS = ['land', 'air', 'sea'] as const
const LAND_TERRAINS = ['clear', 'forest', 'desert', 'marsh', 'mountain'] as const
export const TERRAINS = [...LAND_TERRAINS, 'sea', 'alpine', 'shoal'] as const
export const SETTLEMENTS = ['airfield', 'town', 'city'] as const
export const BOMBER_KINDS = ['tactical', 'strategic'] as const
export const BATTLE_SIDES = ['defender', 'attacker'] as const
export const RACE_KINDS = ['running-total', 'victory-points', 'enemy-cities'] as const
export const RESPONSE_TIMES = ['after-combat', 'before-combat'] as const
export const UNSPENT = ['kept', 'lost'] as const
export const INCOME_SOURCES = ['places', 'resources-only'] as const
export const CAPTURE_DESTROYS = ['on-reaching', 'on-exceeding'] as const
export const LIBERATIONS = ['as-capture', 'harmless'] as const
export const WIN_TIMES = ['at-once', 'round-end', 'full-round'] as const
export const ON_THE_LINE = ['wins', 'draws'] as const
export const LOSSES = ['destroyed', 'half'] as const
export const FATES = ['falling-back', 'off-table', 'excused'] as const

export const RULE_IDS = [
  'turn',
  'initiative',
  'income',
  'objectives',
  'convoys',
  'wars',
  'resources',
  'costs',
  'slots',
  'spending-cap',
  'placing',
  'levy',
  'holding',
  'building',
  'damage',
  'factory',
  'repair',
  'bombing',
  'capture',
  'loot',
  'liberation',
  'neutrals',
  'battles',
  'board',
  'stacking',
  'hexside',
  'basing',
  'armor',
  'movement',
  'combat',
  'flak',
  'supply',
  'deployment',
  'unit-points',
  'fleeing',
  'army-lists',
  'squadrons',
  'abandoning',
  'combined-units',
  'combat-squads',
  'bonuses',
  'point-limit',
  'verdict',
  'ending',
  'by-hand',
  'corrections',
  'house-rules',
] as const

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

export const MONEY_REASONS = [
  'income',
  'objective',
  'convoy',
  'resource',
  'loot',
  'units',
  'refund',
  'building',
  'repair',
  'lapsed',
  'by-hand',
] as const

export const LOTS = ['single', 'block'] as const
export const GAME_NUMBERS = ['round', 'last-round', 'point-limit'] as const
export const SCORE_NUMBERS = ['running-total', 'victory-points'] as const
