import * as v from 'valibot'
import { RulesetSchema, type Ruleset } from '../../model/ruleset'
import { SetupSchema, type Setup, type Standard } from '../../model/setup'
import {
  CHINA_AS_PRINTED,
  DECLARATIONS,
  OBJECTIVES,
  SEATS,
  SECTIONS_1940,
  SIDES,
  TERRITORIES,
  UNITS_1940,
} from '../board-1940/shared-parts'
import { BUILDINGS, SPENDING_CAP } from '../common/sections'

/** In turn order. */
const TREASURIES = {
  germany: 30,
  ussr: 37,
  japan: 26,
  usa: 52,
  china: 12,
  britain: 55,
  italy: 10,
  france: 19,
}

export const GLOBAL_1940: Ruleset = v.parse(RulesetSchema, {
  ...SECTIONS_1940,
  id: 'global-1940',
  turns: { counted: 'round', order: { kind: 'fixed' }, winCounts: 'at-once' },
  buildings: BUILDINGS,
  production: { units: UNITS_1940, spendingCap: SPENDING_CAP, placed: 'last' },
  objectives: OBJECTIVES,
  wars: { declarations: DECLARATIONS },
  dormant: { levies: [CHINA_AS_PRINTED] },
  endings: [
    {
      kind: 'victory-cities',
      targets: [
        { side: 'axis', cities: 12 },
        { side: 'allies', cities: 16 },
      ],
    },
  ],
})

export const GLOBAL_1940_SETUP: Setup = v.parse(SetupSchema, {
  sides: SIDES,
  players: Object.entries(TREASURIES).map(([id, treasury]) => ({
    id,
    name: { code: id },
    ...SEATS[id],
    treasury,
  })),
  wars: [
    ['germany', 'britain'],
    ['germany', 'france'],
    ['italy', 'britain'],
    ['italy', 'france'],
    ['japan', 'china'],
  ],
  places: TERRITORIES,
})

export function standard(): Standard {
  return { rules: GLOBAL_1940, setup: GLOBAL_1940_SETUP }
}
