/** @type {(host: string, ...names: string[]) => string[]} */
const sheets = (host, ...names) => names.map((name) => `${host}?${name}`)

/**
 * Where each leg must stop: at a screen (`/hex`), a tab (`/game/log`) or a sheet (`/game?buy`).
 * Every screen, tab and sheet of the app must be listed under some leg.
 * @type {Record<keyof typeof import('./tour.js').LEGS, string[]>}
 */
export const VISITS = {
  campaign: [
    ...['/', '/hex', '/verdict', '/settings', '/new', 'rules'],
    ...['/game', '/game/places', '/game/checks', '/game/log', '/game/score'],
    ...sheets('/new', 'army', 'setup-place'),
    ...sheets('/game', 'buy', 'raid', 'raid-place', 'block-lost', 'repair', 'build', 'resource'),
    ...sheets('/game', 'place', 'edit-place', 'add-place', 'capture', 'capture-place', 'army'),
    ...sheets('/game', 'books', 'rename-player', 'more', 'by-hand', 'give-turn', 'set-number'),
    ...sheets('/game', 'count', 'bonus', 'finish'),
    ...sheets('menu', 'game', 'rename-game', 'delete-game'),
  ],
  global: ['/new?power', '/game?collect'],
  printed: ['/game?research', '/game?wars'],
  victory: [
    ...['/aide', '/game/aide'],
    ...sheets('/new', 'checklist', 'house-rules'),
    ...sheets('/game', 'checklist', 'house-rules', 'phase'),
  ],
  battle: [
    ...['/armies', '/game/armies'],
    ...sheets('/armies', 'add-saved-army', 'review-saved-army'),
    ...sheets('/game', 'add-army', 'review-army', 'add-unit', 'unit', 'edit-unit'),
    ...sheets('/game', 'combine', 'squadron', 'quick-score', 'limit', 'standing'),
  ],
  odds: ['/odds', '/game/odds'],
  mending: ['/game?correction', 'menu?backup'],
  linking: ['/join', 'menu?merge', '/game?link'],
  club: [
    ...['/missions', '/people', '/events', '/event'],
    ...sheets('library', 'mission', 'person', 'new-event'),
    ...sheets(
      '/event',
      'add-entrants',
      'entrant',
      'event-terms',
      'event-table',
      'swap',
      'scan-result',
      'column',
    ),
  ],
  samples: ['/about', '/:unknown', '/game/view', '/game?played-by'],
}
