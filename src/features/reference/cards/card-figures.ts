import { phasesOf } from '@/core/blocks/phases'
import { CONVOY_DICE } from '@/core/economy/convoys'
import { endingOf, lastRound, victoryCityTarget } from '@/core/endings/endings'
import type { BlockRules, BuildingRules, Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { sidesOf } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { LAND_TERRAINS } from '@/core/model/vocabulary'
import { ANTI_AIRCRAFT, SUPPORT } from '@/core/odds/battle'
import { MONGOLIA } from '@/core/places/mongolia'
import { unitType } from '@/core/production/order'
import {
  AIR_BATTLE_HITS_ON,
  AT_PEACE,
  CARRIER_PLANES,
  KAMIKAZE,
  SCRAMBLE_PLANES,
} from '@/core/rulesets/board-facts'
import { halfThreshold } from '@/core/unit-points/unit'
import { drawMargin } from '@/core/unit-points/verdict'
import { numberText, t, textIn } from '@/text/i18n'
import { currencyText, moneyText } from '@/text/sentences/amounts'
import { firingOrderText, responderText } from '@/text/sentences/firing'
import { listText, namesIn } from '@/text/sentences/names'
import { openTerrainText } from '@/text/sentences/terrain'

export type Figures = Record<string, unknown>

export function dieText(bonus: number): string {
  return t(bonus > 0 ? 'reference.diePlus' : 'reference.die', { bonus })
}

function rangeText(numbers: readonly number[]): string {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)]
  return least === most ? numberText(least) : t('reference.range', { least, most })
}

function blockFigures(blocks: BlockRules): Figures {
  const land = LAND_TERRAINS.map((terrain) => blocks.stacking.terrain[terrain])
  return {
    fullSteps: blocks.fullSteps,
    halfSteps: halfThreshold(blocks.fullSteps),
    firingOrder: firingOrderText(blocks),
    firstSide: t(`aide.within.${blocks.firing.first}`),
    responders: responderText(blocks),
    phases: listText(phasesOf(blocks).map((phase) => t(`phases.long.${phase}`))),
    combatTurns: blocks.combatTurns,
    firepower: blocks.armor.firepower,
    openFirepower: blocks.armor.openFirepower,
    openTerrain: openTerrainText(blocks),
    landStacking: rangeText(land.map(({ hex }) => hex)),
    landHexsides: rangeText(land.map(({ hexside }) => hexside)),
    cityBasing: blocks.basing.city,
    townBasing: blocks.basing.town,
    carrierBasing: blocks.basing.carrier,
  }
}

function buildingFigures(buildings: BuildingRules): Figures {
  const { 'training-camp': camp, 'naval-base': naval, 'air-base': air } = buildings.facilities
  return {
    ...buildings.capture,
    campIncome: buildings.campIncome,
    campCost: camp.cost,
    navalCost: naval.cost,
    airCost: air.cost,
    campSlots: camp.slots,
    navalSlots: naval.slots,
    airSlots: air.slots,
    factorySlots: buildings.factory.slots,
    factoryMax: buildings.factory.maxDamage,
    functionalUpTo: buildings.deactivatedAt - 1,
    deactivatedAt: buildings.deactivatedAt,
    deactivatedUpTo: buildings.destroyedAt - 1,
    destroyedAt: buildings.destroyedAt,
    rangeBonus: buildings.rangeBonus,
    repairCost: buildings.repairCost,
    tacticalDamage: dieText(buildings.bombing.bonus.tactical),
    strategicDamage: dieText(buildings.bombing.bonus.strategic),
    defenceHitsOn: buildings.bombing.defenceHitsOn,
  }
}

function boardFigures(rules: Ruleset, setup: Setup): Figures {
  const names = namesIn(setup)
  const placesText = (ids: readonly Id[] = []): string => listText(ids.map((id) => names.place(id)))
  const [levy] = rules.production?.levies ?? rules.dormant?.levies ?? []
  const targets = sidesOf(setup).map((side) =>
    t('reference.sideTarget', {
      ...names.side(side),
      target: victoryCityTarget(rules, side) ?? '–',
    }),
  )
  return {
    ...AT_PEACE,
    targets: listText(targets),
    declarations: rules.wars?.declarations.map(declarationText).join('\n'),
    order: setup.players.map(({ name }) => names.of(name)).join(', '),
    burmaRoad: placesText(levy?.supplied.route),
    mongolia: placesText(MONGOLIA),
    convoyZones: rules.board?.seaZones.flatMap(({ id, convoy }) => (convoy ? id : [])).join(', '),
    convoyCounts: CONVOY_DICE.countsUpTo,
    warshipDice: CONVOY_DICE.perUnit.destroyer,
    submarineDice: CONVOY_DICE.perUnit.submarine,
    supportedInfantry: SUPPORT[0]?.to,
    supportedBomber: SUPPORT[1]?.to,
    planesEach: ANTI_AIRCRAFT.planesEach,
    flakHitsOn: ANTI_AIRCRAFT.hitsOn,
    capitalHits: unitType(rules, 'battleship')?.stats?.hitPoints,
    carrierPlanes: CARRIER_PLANES,
    scramblePlanes: SCRAMBLE_PLANES,
    airBattleHitsOn: AIR_BATTLE_HITS_ON,
    kamikazeStrikes: KAMIKAZE.strikes,
    kamikazeHitsOn: KAMIKAZE.hitsOn,
    kamikazeZones: listText(KAMIKAZE.zones.map(String), 'disjunction'),
  }
}

export function declarationText({ player, fromRound }: { player: Id; fromRound: number }): string {
  return textIn('reference.declares-*', player, { fromRound })
}

/** Every number that a card may quote. No card has one of its own. */
export function figuresOf(rules: Ruleset, setup: Setup): Figures {
  const { blocks, board, buildings, production, unitPoints } = rules
  const target = victoryCityTarget(rules)
  const [first, second] = setup.players.map(({ name }) => namesIn(setup).of(name))
  const costs = production?.units.map(({ cost }) => cost) ?? []
  return {
    first,
    second,
    currency: currencyText(rules),
    submarinesPass: t('reference.submarinesPass'),
    startingCash: listText(
      setup.players.map(
        ({ name, treasury }) => `${namesIn(setup).of(name)} ${moneyText(rules, treasury)}`,
      ),
    ),
    cap: production?.spendingCap,
    leastCost: Math.min(...costs),
    mostCost: Math.max(...costs),
    lastRound: lastRound(rules),
    ...endingOf(rules, 'victory-points'),
    pointTarget: endingOf(rules, 'victory-points')?.target,
    enemyCities: endingOf(rules, 'enemy-cities')?.cities,
    initiativeDice: rules.turns?.order.kind === 'initiative' ? rules.turns.order.dice : undefined,
    target: t(target ? 'reference.target' : 'reference.noTarget', { target }),
    ...(blocks && blockFigures(blocks)),
    ...(buildings && buildingFigures(buildings)),
    ...(board && boardFigures(rules, setup)),
    ...(unitPoints && {
      pointLimit: numberText(unitPoints.pointLimit),
      marginPercent: unitPoints.marginPercent,
      margin: numberText(drawMargin(unitPoints)),
      onTheLine: t(`reference.line-${unitPoints.onTheLine}`),
      cityBonus: unitPoints.bonusPerCityValue,
    }),
  }
}
