import type { Action } from '@/core/actions/action'
import type { Profile } from '@/core/model/army'
import type { Id } from '@/core/model/values'
import type { BuildingKind, Loss, RulesetId } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import type { TextKey } from '@/text/keys'

// What happened in each sample game, as its players would have entered it.

type Move = (actor: Id) => Action

const [BLUE, RED] = ['p1', 'p2']
const SIDES: Record<Id, Id> = { [BLUE]: 'a', [RED]: 'b' }

function turn(actor: Id, ...moves: Move[]): Action[] {
  return [...moves.map((move) => move(actor)), { kind: 'end-turn', actor }]
}

function buy(lot: 'single' | 'block', counts: Record<Id, number>): Move {
  const order = Object.entries(counts).flatMap(([unit, count]) =>
    Array.from({ length: count }, () => ({ unit, lot })),
  )
  return (actor) => ({ kind: 'buy', actor, order })
}

function capture(place: Id): Move {
  return (actor) => ({ kind: 'capture', actor, place })
}

function raid(place: Id, building: BuildingKind, damage: number): Move {
  return (actor) => ({
    kind: 'raid',
    actor,
    place,
    strikes: [{ kind: 'entered', building, damage }],
  })
}

function repair(place: Id, building: BuildingKind, points: number): Move {
  return (actor) => ({ kind: 'repair', actor, jobs: [{ place, building, points }] })
}

function eliminate(unit: Id): Move {
  return (actor) => ({
    kind: 'lose-block',
    owner: actor === BLUE ? RED : BLUE,
    by: SIDES[actor] ?? '',
    unit,
  })
}

function campaign(): Action[] {
  const camp: Move = (actor) => ({
    kind: 'build',
    actor,
    place: 'p1-south-city',
    building: 'training-camp',
  })
  return [
    ...turn(BLUE, buy('block', { armor: 1 })),
    ...turn(RED, buy('block', { infantry: 2 }), capture('p1-outpost')),
    ...turn(BLUE, camp, raid('p2-capital', 'factory', 6), eliminate('artillery')),
    ...turn(
      RED,
      repair('p2-capital', 'factory', 3),
      buy('block', { fighter: 1 }),
      eliminate('infantry'),
    ),
    ...turn(BLUE, buy('block', { armor: 1 }), capture('p2-port'), eliminate('destroyer')),
    ...turn(
      RED,
      buy('block', { armor: 1 }),
      raid('p1-capital', 'air-base', 4),
      eliminate('marine'),
    ),
  ]
}

function victory(): Action[] {
  const resource: Move = (actor) => ({
    kind: 'deliver-resource',
    actor,
    place: 'p1-capital',
    steps: 2,
  })
  return [
    ...turn(BLUE, buy('block', { infantry: 2 })),
    ...turn(RED, buy('block', { armor: 1 }), capture('p1-outpost')),
    ...turn(BLUE, resource, buy('block', { 'heavy-armor': 1 })),
    ...turn(RED, buy('block', { fighter: 1, infantry: 1 })),
    ...turn(
      BLUE,
      buy('single', { infantry: 3, armor: 2 }),
      capture('p2-north-city'),
      capture('p2-south-city'),
    ),
    ...turn(RED, buy('block', { artillery: 1 })),
  ]
}

function global1940(): Action[] {
  const units = (counts: Record<Id, number>): Move => buy('single', counts)
  return [
    ...turn(
      'germany',
      units({ tank: 3, infantry: 4 }),
      capture('france'),
      capture('finland'),
      raid('united-kingdom', 'factory', 5),
    ),
    ...turn('ussr', units({ infantry: 8, artillery: 3 })),
    ...turn('japan', units({ transport: 2, infantry: 4 }), capture('hunan'), capture('yunnan')),
    ...turn('usa', units({ carrier: 1, fighter: 2, destroyer: 2 })),
    ...turn('china', units({ infantry: 4 }), capture('yunnan')),
    ...turn('britain', repair('united-kingdom', 'factory', 3), units({ infantry: 9, fighter: 2 })),
    ...turn('italy', units({ infantry: 1, transport: 1 }), capture('southern-france')),
    ...turn('france'),
  ]
}

function battle(): Action[] {
  const army = (
    player: Id,
    id: 'ash' | 'marsh',
    units: [TextKey, Omit<Profile, 'name'>][],
  ): Action => ({
    kind: 'field-army',
    army: id,
    player,
    list: {
      name: t(`samples.armies.${id}`),
      units: units.map(([name, unit]) => ({ name: t(name), ...unit })),
    },
  })
  const mark = (unit: Id, loss: Loss): Action => ({ kind: 'mark-unit', unit, loss })
  return [
    army(BLUE, 'ash', [
      ['samples.units.captain', { cost: 130, models: 1, wounds: 3 }],
      ['samples.units.guard', { cost: 245, models: 10 }],
      ['samples.units.scouts', { cost: 135, models: 5 }],
      ['samples.units.tank', { cost: 210, models: 1, hullPoints: 4 }],
      ['samples.units.riders', { cost: 280, models: 6 }],
    ]),
    army(RED, 'marsh', [
      ['samples.units.queen', { cost: 190, models: 1, wounds: 4 }],
      ['samples.units.lancers', { cost: 175, models: 10 }],
      ['samples.units.levy', { cost: 160, models: 20 }],
      ['samples.units.barge', { cost: 225, models: 1, hullPoints: 3 }],
      ['samples.units.knights', { cost: 245, models: 5 }],
    ]),
    { kind: 'agree-limit', limit: 1000 },
    mark('marsh-1', 'destroyed'),
    mark('marsh-3', 'half'),
    mark('ash-2', 'destroyed'),
    mark('ash-0', 'half'),
  ]
}

export const SCRIPTS: Record<RulesetId, () => Action[]> = {
  'block-campaign': campaign,
  victory,
  'global-1940': global1940,
  'unit-points': battle,
}
