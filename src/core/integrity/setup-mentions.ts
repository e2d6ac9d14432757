import type { Army, Condition, FieldedUnit } from '../model/army'
import type { Objective } from '../model/board'
import type { BuildingType } from '../model/buildings'
import type { Technology } from '../model/research'
import type { BlockRules, Ending, Levy, Ruleset } from '../model/ruleset'
import type { PlaceSetup, Setup } from '../model/setup'
import { sidesOf } from '../model/state'
import { BOMBERS_STEP } from '../model/vocabulary'
import { distinct, idsOf, made, named, used, usedOnce, type Mention } from './mention'

// The ids in a game's rules and set-up.

type Sections = Omit<Ruleset, 'id'>

function inObjective(objective: Objective): Mention[] {
  const { player, atWarWithAny = [], atPeaceWith = [], holdings, ask } = objective
  return [
    ...used('player', [player, ...atWarWithAny, ...atPeaceWith, ask?.untrueOnAttacking]),
    ...holdings.flatMap(({ places }) => usedOnce('place', places)),
    ...used('place', [
      ask?.untrueOnTaking,
      ask?.untrueOnLosing,
      ask?.neutral,
      ...(ask?.peaceable ?? []),
    ]),
  ]
}

function inLevies(levies: readonly Levy[] = []): Mention[] {
  const players = levies.map(({ player }) => player)
  return [
    ...usedOnce('player', players),
    ...levies.flatMap(({ units, supplied, confinedTo = [] }) => [
      ...used('unit-type', [...units, ...supplied.units]),
      ...used('place', [...supplied.route, ...confinedTo]),
    ]),
  ]
}

function inBlocks({ armor, firing, response }: BlockRules): Mention[] {
  const order = firing.order.filter((step) => step !== BOMBERS_STEP)
  return [
    ...distinct(firing.order),
    ...[[armor.unit], order, firing.elite, firing.bombers, firing.fighters, response.units].flatMap(
      (units) => usedOnce('unit-type', units),
    ),
  ]
}

function inBuildingType({ builds, upgrade, capturedAs }: BuildingType): Mention[] {
  return [
    ...used('unit-type', [builds.kind === 'unit' ? builds.unit : null]),
    ...used('building-type', [upgrade?.into, capturedAs]),
    ...used('place', upgrade?.alsoIn ?? []),
  ]
}

function inTechnology({ units, buildings, support }: Technology): Mention[] {
  return [
    ...used('unit-type', [...idsOf(units), ...(support?.by ?? []), ...(support?.lifts ?? [])]),
    ...used('building-type', idsOf(buildings)),
  ]
}

function inWars({
  declarations,
  together = [],
  mobilisation,
}: NonNullable<Ruleset['wars']>): Mention[] {
  return [
    ...usedOnce(
      'player',
      declarations.map(({ player }) => player),
    ),
    ...used('player', [...declarations.flatMap(({ on = [] }) => on), mobilisation?.player]),
    ...declarations.flatMap(({ provokedBy }) => [
      ...used('place', provokedBy?.places ?? []),
      ...used('player', provokedBy?.wars.flat() ?? []),
    ]),
    ...usedOnce('player', together),
    ...usedOnce('place', mobilisation?.places ?? []),
  ]
}

function inEnding(ending: Ending, listed: typeof usedOnce): Mention[] {
  if (ending.kind === 'victory-cities')
    return usedOnce(
      'side',
      ending.targets.map(({ side }) => side),
    )
  if (ending.kind !== 'targets') return []
  return [
    ...listed('target', idsOf(ending.targets)),
    ...ending.targets.flatMap(({ side, goal, holdingAny }) => [
      ...used('side', [side]),
      ...used('place', holdingAny),
      ...usedOnce('place', goal.kind === 'places' ? goal.places : []),
    ]),
  ]
}

/** `listed` is what it means that the rules list a thing: only a game's first rules make it. */
export function inRules(rules: Sections, listed: typeof usedOnce): Mention[] {
  const { board, buildings, production, wars, blocks, endings = [], dormant } = rules
  const objectives = [...(rules.objectives ?? []), ...(dormant?.objectives ?? [])]
  const zones = board?.seaZones ?? []
  const zoneIds = zones.map(({ id }) => String(id))
  const { capitals = [], grants = [] } = rules
  const technologies = (rules.research ?? dormant?.research)?.technologies ?? []
  return [
    ...listed('unit-type', idsOf(production?.units)),
    ...listed('objective', idsOf([...objectives, ...grants])),
    ...listed('sea-zone', zoneIds),
    ...zones.flatMap(({ neighbours }) => used('sea-zone', neighbours.map(String))),
    ...listed('building-type', idsOf(buildings?.types)),
    ...(buildings?.types ?? []).flatMap(inBuildingType),
    ...listed('technology', idsOf(technologies)),
    ...technologies.flatMap(inTechnology),
    ...usedOnce(
      'player',
      capitals.map(({ player }) => player),
    ),
    ...usedOnce(
      'place',
      capitals.map(({ place }) => place),
    ),
    ...usedOnce('player', rules.convoys?.immune ?? []),
    ...used(
      'player',
      grants.flatMap(({ player, from, on }) => [player, from, ...on]),
    ),
    ...objectives.flatMap(inObjective),
    ...inLevies(production?.levies),
    ...inLevies(dormant?.levies),
    ...(wars ? inWars(wars) : []),
    ...(blocks ? inBlocks(blocks) : []),
    ...distinct(endings.map(({ kind }) => kind)),
    ...endings.flatMap((ending) => inEnding(ending, listed)),
  ]
}

/** All but the place's own id. */
export function inPlace(place: Pick<PlaceSetup, 'id'> & Partial<PlaceSetup>): Mention[] {
  const { neighbours = [], seaZones = [], neutrality } = place.geography ?? {}
  const friend = neutrality?.kind === 'friendly' ? neutrality : undefined
  return [
    ...named('place', place.id, place.name),
    ...used('player', [
      place.owner,
      place.originalOwner,
      friend?.protector,
      ...(friend?.onlyFor ?? []),
    ]),
    ...used('side', [friend?.side]),
    ...used('building-type', place.buildings ?? []),
    ...used('building-type', place.damage?.map(({ building }) => building) ?? []),
    ...used('place', neighbours),
    ...used('sea-zone', seaZones.map(String)),
  ]
}

function conditionsOf(unit: FieldedUnit): Condition[] {
  if (unit.kind === 'combat-squads') return unit.conditions
  const vehicles = unit.kind === 'squadron' ? unit.vehicles : []
  return [unit, ...vehicles].map(({ condition }) => condition)
}

export function inUnits(units: readonly FieldedUnit[]): Mention[] {
  const scorers = units.flatMap(conditionsOf).map(({ by }) => by)
  return [...distinct(idsOf(units)), ...made('unit', idsOf(units)), ...used('side', scorers)]
}

export function inArmy({ id, player, name, units }: Army): Mention[] {
  return [
    ...made('army', [id]),
    ...named('army', id, name),
    ...used('player', [player]),
    ...inUnits(units),
  ]
}

export function inSetup(rules: Sections, setup: Setup): Mention[] {
  const { players, places, sides = [], wars = [], start, claimed = [], armies = [] } = setup
  const { claims = [], victory } = setup
  return [
    ...made('player', idsOf(players)),
    ...made('place', idsOf(places)),
    ...made('side', sides.length > 0 ? idsOf(sides) : sidesOf(setup)),
    ...used('side', sidesOf(setup)),
    ...players.flatMap(({ id, name, powerName, partOf, technologies = [] }) => [
      ...named('player', id, name),
      ...named('player', id, powerName),
      ...used('player', [partOf]),
      ...usedOnce('technology', technologies),
    ]),
    ...sides.flatMap(({ id, name }) => named('side', id, name)),
    ...places.flatMap(inPlace),
    ...armies.flatMap(inArmy),
    ...wars.flatMap((war) => usedOnce('player', war)),
    ...used('player', [start?.player, ...claims.flatMap(({ outlasted }) => outlasted)]),
    ...used('side', [...claims.map(({ side }) => side), victory?.side]),
    ...usedOnce('objective', claimed),
    ...inRules(rules, made),
  ]
}
