import * as v from 'valibot'
import { ObjectiveSchema, type Objective } from '../../model/board'
import { findById } from '../../model/lists'
import { RulesetSchema } from '../../model/ruleset'
import type { Setup, Standard } from '../../model/setup'
import type { Id } from '../../model/values'
import {
  CHINA_AS_PRINTED,
  DECLARATIONS,
  OBJECTIVES,
  SECTIONS_1940,
  UNITS_1940,
} from './shared-parts'
import { EditionSchema, type Edition } from './edition'
import { hasSeaZone, printedSetup, seatOf } from './printed-setup'
import printed from './printed.json'

const among = (items: readonly { id: Id }[]) => (id: Id) => !!findById(items, id)

/** The game's objectives, without the powers and places that it does not have. */
function objectivesOf(edition: Edition, { players, places }: Setup): Objective[] {
  const own = v.parse(v.array(ObjectiveSchema), printed.objectives)
  const known = [...(edition.ownObjectives ?? []), ...own, ...OBJECTIVES]
  return edition.objectives
    .flatMap((id) => findById(known, id) ?? [])
    .map(({ player, atWarWithAny, holdings, ask, ...objective }) => ({
      ...objective,
      player: seatOf(edition, player),
      atWarWithAny: atWarWithAny?.filter(among(players)),
      holdings: holdings.map((each) => ({ ...each, places: each.places.filter(among(places)) })),
      ask: ask && { ...ask, peaceable: ask.peaceable?.filter(among(places)) },
    }))
}

function declarationsOf({ players, places }: Setup): object[] {
  return DECLARATIONS.filter(({ player }) => among(players)(player)).map((wait) => {
    const causes = findById(printed.provocations, wait.player)
    const provokedBy = causes && {
      places: causes.places.filter(among(places)),
      wars: causes.wars.filter((war) => war.every(among(players))),
    }
    return { ...wait, provokedBy }
  })
}

function capitalsOf(edition: Edition): object[] {
  return Object.keys(edition.treasuries).flatMap((economy) => {
    const place = edition.capitals?.[economy] ?? findById(printed.economies, economy)?.capital
    return place ? { player: seatOf(edition, economy), place } : []
  })
}

/** Global, Europe or Pacific 1940 as printed, from the data in its folder. */
export function printedGame(id: Id, data: unknown): Standard {
  const edition = v.parse(EditionSchema, data)
  const setup = printedSetup(edition)
  const isSeated = among(setup.players)
  const isAtSea = (zone: number): boolean => hasSeaZone(edition, zone)
  const { board, convoys } = SECTIONS_1940
  const levy = { ...CHINA_AS_PRINTED, confinedTo: printed.chinaAlsoEnters }
  const rules = v.parse(RulesetSchema, {
    ...SECTIONS_1940,
    id,
    turns: { counted: 'round', order: { kind: 'fixed' }, winCounts: 'full-round' },
    board: {
      ...board,
      seaZones: board.seaZones
        .filter((zone) => isAtSea(zone.id))
        .map((zone) => ({ ...zone, neighbours: zone.neighbours.filter(isAtSea) })),
      neutralsStandAlone: edition.neutralsStandAlone,
    },
    capitals: capitalsOf(edition),
    convoys: { immune: convoys.immune.filter(isSeated) },
    buildings: {
      ...printed.buildings,
      types: printed.buildings.types.map(({ upgrade, ...type }) => ({
        ...type,
        upgrade: upgrade && { ...upgrade, alsoIn: upgrade.alsoIn.filter(among(setup.places)) },
      })),
    },
    production: {
      units: UNITS_1940,
      placed: 'last',
      levies: isSeated(levy.player) ? [levy] : undefined,
    },
    objectives: objectivesOf(edition, setup),
    grants: edition.grants,
    wars: {
      declarations: declarationsOf(setup),
      together: printed.atWarTogether.every(isSeated) ? printed.atWarTogether : undefined,
      mobilisation: edition.mobilisation,
    },
    endings: [{ kind: 'targets', targets: edition.targets }],
    dormant: edition.hasResearch && { research: printed.research },
  })
  return { rules, setup }
}
