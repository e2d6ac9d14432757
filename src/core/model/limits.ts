/** Bounds on what can be entered. They catch slips of the thumb and are no game's rules. */
export const LIMITS = {
  amount: 9999,
  score: 99_999,
  placeValue: 99,
  round: 999,
  size: 999,
  count: 99,
  orderItems: 200,
  places: 300,
  units: 2000,
  models: 999,
  entrants: 128,
  missionBonuses: 20,
  nameLength: 40,
  unitNameLength: 120,
  gameNameLength: 80,
  noteLength: 200,
} as const
