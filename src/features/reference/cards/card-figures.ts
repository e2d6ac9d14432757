import { phasesOf } from '@/core/blocks/phases'
import { CONVOY_DICE } from '@/core/economy/convoys'
import { endingOf, lastRound, victoryCityTarget } from '@/core/endings/endings'
import {
  facilityTypeOf,
  isIndustry,
  type BuildingRules,
  type BuildingType,
} from '@/core/model/buildings'
import { groupBy } from '@/core/model/lists'
import { openingState } from '@/core/model/opening-state'
import { powersOf } from '@/core/model/powers'
import type { BlockRules, Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { sidesOf, type State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { LAND_TERRAINS } from '@/core/model/vocabulary'
import { ANTI_AIRCRAFT, SUPPORT } from '@/core/odds/battle'
import { stoppedAt } from '@/core/places/buildings'
import { MONGOLIA } from '@/core/places/mongolia'
import { unitType } from '@/core/production/order'
import { targetStandings } from '@/core/queries/win-targets'
import {
  AIR_BATTLE_HITS_ON,
  AT_PEACE,
  CARRIER_PLANES,
  KAMIKAZE,
  SCRAMBLE_PLANES,
} from '@/core/rulesets/board-1940/board-facts'
import { halfThreshold } from '@/core/unit-points/unit'
import { drawMargin } from '@/core/unit-points/verdict'
import { listText, numberText, optionalTextIn, t, textIn } from '@/text/i18n'
import { currencyText, moneyText } from '@/text/sentences/amounts'
import { firingOrderText, responderText } from '@/text/sentences/firing'
import { namesIn } from '@/text/sentences/names'
import { targetText } from '@/text/sentences/targets'
import { openTerrainText } from '@/text/sentences/terrain'
import { soleHalfOf } from './rule-facets'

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

/** Each type's numbers go by the first word of its id, as in `navalCost` and `minorSlots`. */
function typeFigures({
  id,
  cost,
  slots,
  maxDamage,
  needs,
  upgrade,
}: BuildingType): [string, unknown][] {
  const numbers = {
    Cost: cost,
    Slots: slots,
    Max: maxDamage,
    Income: needs?.income,
    Upgrade: upgrade?.cost,
  }
  return Object.entries(numbers).map(([name, value]) => [`${id.split('-')[0]}${name}`, value])
}

function buildingFigures(buildings: BuildingRules): Figures {
  const facility = facilityTypeOf(buildings)
  const [stopsAt, most] = [stoppedAt(buildings, facility.id), facility.maxDamage]
  return {
    ...buildings.capture,
    ...Object.fromEntries(buildings.types.flatMap(typeFigures)),
    factoryDamage: buildings.types.find(isIndustry)?.captureDamage?.points,
    facilityDamage: facility.captureDamage?.points,
    functionalUpTo: stopsAt - 1,
    deactivatedAt: stopsAt,
    deactivatedUpTo: most - 1,
    destroyedAt: most,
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
    declarations: rules.wars?.declarations.map((each) => declarationText(each, setup)).join('\n'),
    order: powersOf(setup)
      .map(({ id }) => names.power(id))
      .join(', '),
    upgradeIslands: placesText(
      rules.buildings?.types.flatMap(({ upgrade }) => upgrade?.alsoIn ?? []),
    ),
    alsoEnters: placesText(levy?.confinedTo),
    mobilised: placesText(rules.wars?.mobilisation?.places),
    grant: rules.grants?.[0]?.amount,
    winTargets: winTargetsText(rules, setup),
    ...(rules.research ?? rules.dormant?.research),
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

export function declarationText(
  { player, fromRound }: { player: Id; fromRound: number },
  table: Setup | State,
): string {
  return (
    optionalTextIn('reference.declares-*', `${player}-${soleHalfOf(table)}`, { fromRound }) ??
    textIn('reference.declares-*', player, { fromRound })
  )
}

function winTargetsText(rules: Ruleset, setup: Setup): string {
  const names = namesIn(setup)
  const standings = targetStandings(openingState(rules, setup))
  return groupBy(standings, ({ target }) => target.side)
    .map((own) => {
      const goals = own.map(({ target, places, needed }) =>
        target.goal.kind === 'cities'
          ? t('reference.goalCities', { needed, of: places.length, half: targetText(target.id) })
          : `[${listText(places.map(({ id, geography }) => geography?.city ?? names.place(id)))}]`,
      )
      return t('reference.sideGoal', {
        ...names.side(own[0].target.side),
        goals: listText(goals, 'disjunction'),
      })
    })
    .join(' ')
}

/** Every number that a card may quote. No card has one of its own. */
export function figuresOf(rules: Ruleset, setup: Setup): Figures {
  const { blocks, board, buildings, production, unitPoints } = rules
  const target = victoryCityTarget(rules)
  const [first, second] = powersOf(setup).map(({ id }) => namesIn(setup).power(id))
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
