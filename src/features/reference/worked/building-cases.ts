import {
  buildingType,
  facilityTypeOf,
  isIndustry,
  type BuildingRules,
} from '@/core/model/buildings'
import { sum } from '@/core/model/lists'
import { standingBuildings, standingIn, type Building } from '@/core/model/state'
import type { BuildingKind, RuleId } from '@/core/model/vocabulary'
import { siteFaults, slotsOf, standingAs, statusOf } from '@/core/places/buildings'
import { neutralityOf } from '@/core/places/ownership'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import {
  abilityText,
  buildingText,
  buildingWords,
  facilityOutput,
  outlookText,
  statusWords,
} from '@/text/sentences/buildings'
import { dotted } from '@/text/sentences/names'
import { damaged } from '../cards/card-examples'
import { INDUSTRY_IDEA } from '../search/game-words'
import {
  amountsIn,
  buildingsIn,
  countOf,
  means,
  mentions,
  placeIn,
  type Case,
  type Question,
  type Worked,
} from './question'

function withBuildings(
  work: (rules: BuildingRules, question: Question) => Worked | undefined,
): Case {
  return (question) =>
    question.state.rules.buildings && work(question.state.rules.buildings, question)
}

type Usual = 'industry' | 'facility'

function isFacility(rules: BuildingRules, kind: BuildingKind): boolean {
  return !isIndustry(buildingType(rules, kind))
}

/** What a question that names no building is taken to mean. Industry of several sizes has none. */
function usualKind(rules: BuildingRules, usual: Usual): BuildingKind | undefined {
  const [industry, another] = rules.types.filter(isIndustry)
  return usual === 'facility' ? facilityTypeOf(rules).id : another ? undefined : industry?.id
}

// prettier-ignore
const NOT_DAMAGE = ['unit', 'named-unit', 'plane', 'ship', 'money', 'move', 'range', 'turn', 'step']

/** "6 damage", "4 hits", or the only number there is, as in "my port is at 5". */
function damageIn(question: Question): number | undefined {
  const amounts = amountsIn(question)
  const [only, another] = amounts.filter(({ after }) => !means(after, ...NOT_DAMAGE))
  // A second number may add to the damage, repair it or be something else.
  if (another) return undefined
  return countOf(question, 'damage', 'hit', 'point') ?? (amounts[1] ? undefined : only?.value)
}

function stateText(rules: BuildingRules, building: Building, name: string): string {
  const status = statusWords(rules, building).text
  return t('worked.damaged', { name, damage: building.damage, status })
}

/** The building that the question describes, or the one that stands where it says. */
function buildingIn(
  rules: BuildingRules,
  question: Question,
  usual: Usual,
): { building: Building; name: string } | undefined {
  const [named] = buildingsIn(question)
  const kind = named ?? usualKind(rules, mentions(question, INDUSTRY_IDEA) ? 'industry' : usual)
  if (!kind) return undefined
  const damage = damageIn(question)
  const name =
    named || usual === 'industry'
      ? buildingText(kind)
      : t(buildingType(rules, kind).isDestructible ? 'worked.facility' : 'reference.heads.base')
  if (damage !== undefined) return { building: damaged(rules, kind, Math.floor(damage)), name }
  const place = placeIn(question)
  const building = place && standingIn(place, kind)
  return building?.damage
    ? { building, name: dotted(question.names.place(place?.id), buildingText(building.kind)) }
    : undefined
}

function condition(usual: Usual): Case {
  return withBuildings((rules, question) => {
    const found = buildingIn(rules, question, usual)
    if (!found) return undefined
    const { building, name } = found
    const isKindKnown = buildingsIn(question).length > 0 || usual === 'industry'
    const outlook =
      (isKindKnown || !building.destroyed) &&
      building.damage > 0 &&
      outlookText(question.state.rules, building)
    return {
      answer: stateText(rules, building, name),
      lines: [dotted(isKindKnown && abilityText(rules, building), outlook)],
    }
  })
}

/** A base that works needs no case, since the card's own answer holds for it. */
function stoppedBase(rules: BuildingRules, question: Question): Worked | undefined {
  const building = buildingIn(rules, question, 'facility')?.building
  const isBase = building && isFacility(rules, building.kind) && mentions(question, 'damage')
  return isBase && statusOf(rules, building) !== 'functional'
    ? condition('facility')(question)
    : undefined
}

function repair(rules: BuildingRules, question: Question): Worked | undefined {
  const found = buildingIn(rules, question, 'industry')
  if (!found) return undefined
  const { building, name } = found
  const outlook = buildingsIn(question).length > 0 && outlookText(question.state.rules, building)
  if (building.destroyed) return { answer: stateText(rules, building, name), lines: [outlook] }
  const cost = moneyText(question.state.rules, building.damage * rules.repairCost)
  return { answer: t('worked.repair', { damage: building.damage, cost }) }
}

function price(rules: BuildingRules, question: Question): Worked | undefined {
  const type = buildingsIn(question)
    .map((kind) => buildingType(rules, kind))
    .find(({ cost }) => cost !== undefined)
  const place = placeIn(question)
  const asksPrice =
    mentions(question, 'cost') || (mentions(question, 'money') && amountsIn(question).length === 0)
  if (!type || !(place || asksPrice)) return undefined
  const cost = moneyText(question.state.rules, type.cost ?? 0)
  const isAbroad =
    type.needs?.homeland && place?.originalOwner !== place?.owner ? 'not-original' : undefined
  const fault =
    place && (standingIn(place, type.id) ? 'exists' : (siteFaults(type, place)[0] ?? isAbroad))
  const answer = t('worked.cost', { name: buildingText(type.id), cost })
  // A smaller one that stands there is upgraded, which the card itself tells of.
  if (place && !standingIn(place, type.id) && standingAs(rules, place, type.id)) return undefined
  const isClosed = place && neutralityOf(place)?.kind === 'impassable'
  if (!place || isClosed) return { answer }
  const verdict = t(`worked.${fault ?? 'canStand'}`, { place: question.names.place(place.id) })
  return fault ? { answer: verdict, lines: [answer] } : { answer, lines: [verdict] }
}

function slotsInPlace(rules: BuildingRules, question: Question): Worked | undefined {
  const place = placeIn(question)
  if (!place || buildingsIn(question).some((kind) => !standingIn(place, kind))) return undefined
  const buildings = standingBuildings(place)
  const count = sum(buildings, (each) => slotsOf(rules, each))
  const outputOf = (each: Building): string =>
    isFacility(rules, each.kind) && slotsOf(rules, each) > 0
      ? facilityOutput(question.state.rules, each.kind)
      : statusWords(rules, each).text
  return {
    answer: t('worked.slotsIn', { place: question.names.place(place.id), count }),
    lines: buildings.map((each) => dotted(buildingText(each.kind), outputOf(each))),
  }
}

function slotsOfFacility(rules: BuildingRules, question: Question): Worked | undefined {
  const [kind, another] = buildingsIn(question)
  const output = kind && isFacility(rules, kind) && facilityOutput(question.state.rules, kind)
  if (!kind || !output || another) return undefined
  return { answer: t('worked.buildsOnly', { ...buildingWords(kind), output }) }
}

export const BUILDING_CASES: Partial<Record<RuleId, Case[]>> = {
  damage: [condition('facility')],
  factory: [condition('industry'), withBuildings(slotsInPlace)],
  scrambling: [withBuildings(stoppedBase)],
  bases: [withBuildings(stoppedBase)],
  repair: [withBuildings(repair)],
  building: [withBuildings(price)],
  costs: [withBuildings(price)],
  slots: [withBuildings(slotsInPlace), withBuildings(slotsOfFacility)],
}
