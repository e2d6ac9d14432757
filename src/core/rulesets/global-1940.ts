import * as v from 'valibot'
import { ObjectiveSchema } from '../model/board'
import { findById } from '../model/lists'
import { RulesetSchema, type Levy, type Ruleset } from '../model/ruleset'
import { SetupSchema, type Setup } from '../model/setup'
import board from './global-1940-board.json'
import { BUILDINGS, POOL, SPENDING_CAP } from './sections'

const POWERS = [
  { id: 'germany', side: 'axis', colour: 'slate', treasury: 30 },
  { id: 'ussr', side: 'allies', colour: 'red', treasury: 37 },
  { id: 'japan', side: 'axis', colour: 'orange', treasury: 26 },
  { id: 'usa', side: 'allies', colour: 'green', treasury: 52 },
  { id: 'china', side: 'allies', colour: 'olive', treasury: 12 },
  { id: 'britain', side: 'allies', colour: 'tan', treasury: 55 },
  { id: 'italy', side: 'axis', colour: 'brown', treasury: 10 },
  { id: 'france', side: 'allies', colour: 'blue', treasury: 19 },
]

const NATIONAL_OBJECTIVES = v.parse(v.array(ObjectiveSchema), board.objectives)

export const CHINA_AS_PRINTED: Levy = {
  player: 'china',
  units: ['infantry'],
  supplied: {
    units: ['artillery'],
    route: findById(NATIONAL_OBJECTIVES, 'china-burma-road')?.holdings[0]?.places ?? [],
  },
}

export const GLOBAL_1940: Ruleset = v.parse(RulesetSchema, {
  id: 'global-1940',
  turns: { counted: 'round', order: { kind: 'fixed' }, winCounts: 'at-once' },
  treasury: { currency: 'ipc', ...POOL },
  places: { kinds: ['territory'] },
  board: { seaZones: board.seaZones, landingRange: findById(board.units, 'transport')?.stats.move },
  buildings: BUILDINGS,
  production: { units: board.units, spendingCap: SPENDING_CAP, placed: 'last' },
  objectives: NATIONAL_OBJECTIVES,
  wars: {
    declarations: [
      { player: 'usa', fromRound: 3 },
      { player: 'ussr', fromRound: 4, on: ['germany', 'italy'] },
    ],
  },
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
  sides: [
    { id: 'axis', name: { code: 'axis' }, colour: 'red', plural: false },
    { id: 'allies', name: { code: 'allies' }, colour: 'blue', plural: true },
  ],
  players: POWERS.map((power) => ({ ...power, name: { code: power.id } })),
  wars: [
    ['germany', 'britain'],
    ['germany', 'france'],
    ['italy', 'britain'],
    ['italy', 'france'],
    ['japan', 'china'],
  ],
  places: board.places.map((place) => ({
    ...place,
    kind: 'territory',
    coast: place.geography.seaZones.length > 0,
    originalOwner: place.originalOwner ?? place.owner,
  })),
})
