import * as v from 'valibot'
import { findById } from '../../model/lists'
import { SetupSchema, type Setup } from '../../model/setup'
import type { Id } from '../../model/values'
import { SEATS, SIDES, TERRITORIES } from './shared-parts'
import { PlaceRowsSchema, type Edition } from './edition'
import printed from './printed.json'

const ROWS = v.parse(PlaceRowsSchema, printed.places)

/** A power's first economy in the game goes by the power's id. */
export function seatOf({ treasuries }: Edition, economy: Id): Id {
  const powerOf = (id: Id): Id => findById(printed.economies, id)?.power ?? id
  const first = Object.keys(treasuries).find((id) => powerOf(id) === powerOf(economy))
  return first === economy || !(economy in treasuries) ? powerOf(economy) : economy
}

function playersOf(edition: Edition): object[] {
  const economies = Object.entries(edition.treasuries).map(([id, treasury]) => {
    const { power = id, half } = findById(printed.economies, id) ?? {}
    return { id, power, half, treasury }
  })
  return economies.map(({ id: economy, power, half, treasury }) => {
    const id = seatOf(edition, economy)
    const seat = { id, name: { code: id }, ...SEATS[id], treasury }
    if (economies.filter((each) => each.power === power).length === 1) return seat
    const role = id === power ? { powerName: { code: power } } : { partOf: power }
    return { ...seat, name: { code: economy }, half, ...role }
  })
}

function placesOf(edition: Edition): typeof TERRITORIES {
  const inPlay = TERRITORIES.map((place) => ({
    ...place,
    row: { half: 'europe', ...ROWS[place.id], ...edition.places?.[place.id] },
  })).filter(({ row }) => row.half === 'both' || edition.halves.includes(row.half))
  const ids = new Set(inPlay.map(({ id }) => id))
  return inPlay.map(({ row, geography, ...place }) => {
    const owner = row.owner === undefined ? place.owner : row.owner && seatOf(edition, row.owner)
    const neutrality = row.neutrality ?? geography.neutrality
    const isDutch = neutrality?.kind === 'friendly' && neutrality.protector
    const bases = place.buildings.filter((kind) => findById(printed.buildings.types, kind))
    return {
      ...place,
      owner,
      originalOwner: place.originalOwner === place.owner ? owner : place.originalOwner,
      buildings: [...(row.complex ? [row.complex] : []), ...bases],
      geography: {
        ...geography,
        city: row.city,
        isVictoryCity: row.city ? true : undefined,
        half: row.half === 'both' ? undefined : row.half,
        isIsland: row.isIsland,
        neutrality: isDutch ? { ...neutrality, onlyFor: edition.takesDutch } : neutrality,
        neighbours: geography.neighbours.filter((id) => ids.has(id)),
        seaZones: geography.seaZones.filter((zone) => hasSeaZone(edition, zone)),
      },
    }
  })
}

export function hasSeaZone({ halves }: Edition, zone: number): boolean {
  return halves.includes(zone <= printed.lastPacificZone ? 'pacific' : 'europe')
}

export function printedSetup(edition: Edition): Setup {
  const places = placesOf(edition)
  const seated = Object.keys(edition.treasuries).map((economy) => seatOf(edition, economy))
  const absent = Object.keys(SEATS).filter(
    (id) => !seated.includes(id) && places.some(({ owner }) => owner === id),
  )
  return v.parse(SetupSchema, {
    sides: SIDES,
    players: [
      ...playersOf(edition),
      ...absent.map((id) => ({
        id,
        name: { code: id },
        ...SEATS[id],
        treasury: 0,
        isAbsent: true,
      })),
    ],
    wars: edition.wars,
    places,
  })
}
