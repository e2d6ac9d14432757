import type { Ruleset } from '../../model/ruleset'
import type { Setup, Standard } from '../../model/setup'
import { VERDICT } from '../common/sections'

export const UNIT_POINTS = {
  id: 'unit-points',
  armies: {},
  // The size of the source's own example. It stands only until the lists suggest another.
  unitPoints: { ...VERDICT, pointLimit: 1500 },
} satisfies Ruleset

export const UNIT_POINTS_SETUP: Setup = {
  players: [
    { id: 'p1', name: { code: 'blue' }, colour: 'blue', side: 'a', treasury: 0 },
    { id: 'p2', name: { code: 'red' }, colour: 'red', side: 'b', treasury: 0 },
  ],
  places: [],
}

export function standard(): Standard {
  return { rules: UNIT_POINTS, setup: UNIT_POINTS_SETUP }
}
