const MECHANISMS = [
  'turns',
  'economy',
  'production',
  'places',
  'blocks',
  'unit-points',
  'wars',
  'endings',
  'odds',
]

/**
 * The folders of `src/`, from the innermost out. A folder imports only from the rows above its own,
 * so no two can form a cycle, and folders that share a row know nothing of each other.
 */
export const FOLDER_ROWS = [
  ['core/model', 'formats/format-1', 'formats/format-2'],
  ['core/powers'],
  [...MECHANISMS.map((name) => `core/${name}`), 'core/rulesets/common'],
  ['core/rulesets/board-1940', 'core/rulesets/block-campaign'],
  ['core/rulesets/*'],
  ['core/rulesets'],
  ['core/queries'],
  ['core/house-rules'],
  ['core/actions', 'core/events'],
  ['core/ledger'],
  ['core/integrity'],
  ['core/merging'],
  ['formats/migrations'],
  ['formats/files'],
  ['army-lists/common'],
  ['army-lists/roster', 'army-lists/csv', 'army-lists/text/line'],
  ['army-lists/text/units'],
  ['army-lists/page', 'army-lists/text/exporters', 'army-lists/text/typed'],
  ['army-lists/text'],
  ['army-lists'],
  ['storage'],
  ['sync'],
  ['link/mesh'],
  ['link'],
  ['text'],
  ['text/sentences'],
  ['platform'],
  ['ui/styles', 'ui/buttons', 'ui/art'],
  ['ui/fields'],
  ['ui/layout'],
  ['stores'],
  [
    'widgets/rule-links',
    'widgets/players',
    'widgets/installing',
    'widgets/menu-rows',
    'widgets/units',
  ],
  [
    'widgets/screens',
    'widgets/sheets',
    'widgets/dice',
    'widgets/places',
    'widgets/saving',
    'widgets/blocks',
    'widgets/codes',
  ],
  ['widgets/map', 'widgets/secrets'],
  ['widgets/actions', 'widgets/score', 'widgets/report'],
  ['features/reference/cards'],
  ['features/reference/search', 'features/reference/aid'],
  ['features/reference/worked'],
  ['features/*'],
  ['shell', 'cli'],
]

/** Folders that may not even import all that is above them. */
export const NARROWER = [
  { folder: /^core/, only: /^core/, why: 'The core knows nothing of how it is stored or shown.' },
  {
    folder: /^ui/,
    only: /^(ui|platform|text$)/,
    why: 'A generic control knows no game and no store.',
  },
]

/** The folders that may import `bin/protocol/`, which the relay runs unbuilt and so cannot be in `src/`. */
export const PROTOCOL_USERS = /^(link|formats\/files)/
