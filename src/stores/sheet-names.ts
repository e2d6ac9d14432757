/** The sheets that open over a game. */
export const GAME_SHEET_NAMES = [
  'buy',
  'collect',
  'capture',
  'capture-place',
  'raid',
  'raid-place',
  'build',
  'repair',
  'research',
  'wars',
  'resource',
  'block-lost',
  'count',
  'add-army',
  'review-army',
  'add-unit',
  'unit',
  'edit-unit',
  'combine',
  'squadron',
  'quick-score',
  'limit',
  'standing',
  'phase',
  'checklist',
  'house-rules',
  'correction',
  'bonus',
  'finish',
  'books',
  'rename-player',
  'played-by',
  'more',
  'by-hand',
  'set-number',
  'give-turn',
  'place',
  'add-place',
  'edit-place',
  'army',
  'link',
] as const

/** A game's menu and what it leads to, which open over Home too. */
export const MENU_SHEET_NAMES = ['game', 'rename-game', 'backup', 'delete-game', 'merge'] as const

export const SETUP_SHEET_NAMES = [
  'setup-place',
  'power',
  'house-rules',
  'checklist',
  'army',
] as const

export const SAVED_ARMY_SHEET_NAMES = ['add-saved-army', 'review-saved-army'] as const

export const EVENT_SHEET_NAMES = [
  'event-terms',
  'add-entrants',
  'entrant',
  'event-table',
  'swap',
  'scan-result',
  'column',
] as const

/** Each is the one sheet of its screen. */
export const LIBRARY_SHEET_NAMES = ['new-event', 'mission', 'person'] as const

export const SHEET_NAMES = [
  ...EVENT_SHEET_NAMES,
  ...LIBRARY_SHEET_NAMES,
  ...GAME_SHEET_NAMES,
  ...MENU_SHEET_NAMES,
  ...SETUP_SHEET_NAMES,
  ...SAVED_ARMY_SHEET_NAMES,
]
export type SheetName = (typeof SHEET_NAMES)[number]
