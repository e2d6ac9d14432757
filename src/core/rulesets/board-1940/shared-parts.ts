import * as v from 'valibot'
import { GeographySchema, ObjectiveSchema } from '../../model/board'
import { findById } from '../../model/lists'
import type { Levy } from '../../model/ruleset'
import type { NamedSide } from '../../model/named-side'
import type { PlaceSetup } from '../../model/setup'
import type { Id } from '../../model/values'
import type { Colour } from '../../model/vocabulary'
import { POOL } from '../common/sections'
import board from './board.json'

// What every game on the 1940 board has in common.

export const SIDES: NamedSide[] = [
  { id: 'axis', name: { code: 'axis' }, colour: 'red', plural: false },
  { id: 'allies', name: { code: 'allies' }, colour: 'blue', plural: true },
]

export const SEATS: Record<Id, { side: Id; colour: Colour }> = {
  germany: { side: 'axis', colour: 'slate' },
  ussr: { side: 'allies', colour: 'red' },
  japan: { side: 'axis', colour: 'orange' },
  usa: { side: 'allies', colour: 'green' },
  china: { side: 'allies', colour: 'olive' },
  britain: { side: 'allies', colour: 'tan' },
  'uk-pacific': { side: 'allies', colour: 'sand' },
  italy: { side: 'axis', colour: 'brown' },
  anzac: { side: 'allies', colour: 'teal' },
  france: { side: 'allies', colour: 'blue' },
}

export const OBJECTIVES = v.parse(v.array(ObjectiveSchema), board.objectives)

export const CHINA_AS_PRINTED: Levy = {
  player: 'china',
  units: ['infantry'],
  supplied: {
    units: ['artillery'],
    route: findById(OBJECTIVES, 'china-burma-road')?.holdings[0]?.places ?? [],
  },
}

export const DECLARATIONS = [
  { player: 'usa', fromRound: 3 },
  { player: 'ussr', fromRound: 4, on: ['germany', 'italy'] },
]

export const SECTIONS_1940 = {
  treasury: { currency: 'ipc', ...POOL },
  places: { kinds: ['territory'] },
  board: { seaZones: board.seaZones, landingRange: findById(board.units, 'transport')?.stats.move },
  convoys: { immune: ['china'] },
  battles: {},
}

export const UNITS_1940 = board.units

export const TERRITORIES: (PlaceSetup & Required<Pick<PlaceSetup, 'geography'>>)[] =
  board.places.map((place) => ({
    ...place,
    kind: 'territory',
    coast: place.geography.seaZones.length > 0,
    originalOwner: place.originalOwner ?? place.owner,
    geography: v.parse(GeographySchema, place.geography),
  }))
