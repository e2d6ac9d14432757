/**
 * The stops of the tour that make up each picture in `docs/pictures/`, as THEME/LEG-STOP.
 * @type {Record<string, string[]>}
 */
export const DOC_PICTURES = {
  overview: [
    'light/campaign-home-empty',
    'light/campaign-table',
    'dark/global-capture',
    'light/battle-score',
  ],
  installing: ['light/campaign-home-empty', 'dark/campaign-settings'],
  'block-campaign': ['light/campaign-table', 'light/campaign-buy', 'light/campaign-score-final'],
  victory: ['light/victory-table', 'light/victory-aide-steps', 'light/campaign-hex'],
  'global-1940': ['light/global-table', 'light/global-buy', 'light/global-collect'],
  'printed-1940': ['light/printed-capital', 'light/printed-bought', 'light/printed-countdown'],
  map: ['light/global-capture', 'dark/global-places-front'],
  'unit-points': ['light/battle-score', 'light/battle-prospects', 'light/battle-sheet'],
  'army-lists': ['light/battle-add-army', 'light/battle-review'],
  odds: ['light/odds-land', 'light/odds-raid'],
  linking: ['light/linking-link', 'light/linking-invitation', 'light/linking-seats'],
  events: ['light/club-mission-bonuses', 'light/club-round', 'light/club-standings'],
  reference: ['light/campaign-rules', 'light/samples-search'],
  'house-rules': ['light/victory-house-turns', 'light/victory-house-sets'],
  mistakes: ['light/mending-entry', 'light/mending-strike'],
  backups: ['light/mending-backup', 'light/mending-imported'],
  rulings: ['light/campaign-rule-of-objection'],
}
