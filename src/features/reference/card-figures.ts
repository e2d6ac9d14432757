import { phasesOf } from '@/core/blocks/phases'
import { endingOf, lastRound, victoryCityTarget } from '@/core/endings/endings'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { sideOf, sidesOf } from '@/core/model/state'
import { ANTI_AIRCRAFT, SUPPORT } from '@/core/odds/battle'
import { isVictoryCity } from '@/core/places/ownership'
import { halfThreshold } from '@/core/unit-points/unit'
import { drawMargin } from '@/core/unit-points/verdict'
import { numberText, t, textIn } from '@/text/i18n'
import { currencyText } from '@/text/sentences/amounts'
import { firingOrderText, responderText } from '@/text/sentences/firing'
import { listText, namesIn } from '@/text/sentences/names'
import { openTerrainText } from '@/text/sentences/terrain'

function dieText(bonus: number): string {
  return t(bonus > 0 ? 'reference.diePlus' : 'reference.die', { bonus })
}

/** Every number that a card may quote. No card has one of its own. */
export function figuresOf(rules: Ruleset, setup: Setup): Record<string, unknown> {
  const { blocks, buildings, production, unitPoints } = rules
  const target = victoryCityTarget(rules)
  const names = namesIn(setup)
  const targets = sidesOf(setup).map((side) =>
    t('reference.sideTarget', {
      ...names.side(side),
      start: setup.places.filter(
        (place) => isVictoryCity(place) && sideOf(setup, place.owner) === side,
      ).length,
      target: victoryCityTarget(rules, side) ?? '–',
    }),
  )
  const waits = rules.wars?.declarations.map(({ player, fromRound }) =>
    textIn('reference.declares-*', player, { fromRound }),
  )
  return {
    targets: targets.join(' '),
    declarations: waits?.join(' '),
    order: setup.players.map(({ name }) => names.of(name)).join(', '),
    levy: t(production?.levies ? 'reference.levyOn' : 'reference.levyOff'),
    convoyZones: rules.board?.seaZones.flatMap(({ id, convoy }) => (convoy ? id : [])).join(', '),
    supportedInfantry: SUPPORT[0]?.to,
    supportedBomber: SUPPORT[1]?.to,
    planesEach: ANTI_AIRCRAFT.planesEach,
    flakHitsOn: ANTI_AIRCRAFT.hitsOn,
    currency: currencyText(rules),
    cap: production?.spendingCap,
    lastRound: lastRound(rules),
    ...endingOf(rules, 'victory-points'),
    pointTarget: endingOf(rules, 'victory-points')?.target,
    enemyCities: endingOf(rules, 'enemy-cities')?.cities,
    initiativeDice: rules.turns?.order.kind === 'initiative' ? rules.turns.order.dice : undefined,
    target: t(target ? 'reference.target' : 'reference.noTarget', { target }),
    ...(blocks && {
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
    }),
    ...(buildings && {
      ...buildings.capture,
      campIncome: buildings.campIncome,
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
    }),
    ...(unitPoints && {
      pointLimit: numberText(unitPoints.pointLimit),
      marginPercent: unitPoints.marginPercent,
      margin: numberText(drawMargin(unitPoints)),
      onTheLine: t(`reference.line-${unitPoints.onTheLine}`),
      cityBonus: unitPoints.bonusPerCityValue,
    }),
  }
}
