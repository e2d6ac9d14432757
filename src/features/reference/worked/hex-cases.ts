import { firingOrder } from '@/core/blocks/firing'
import {
  checkHex,
  isImpassable,
  isOpenWater,
  NO_BLOCKS,
  possibleHex,
  townOrCity,
  type Hex,
  type HexCheck,
} from '@/core/blocks/hex'
import { LIMITS } from '@/core/model/limits'
import { sum } from '@/core/model/lists'
import type { BlockRules } from '@/core/model/ruleset'
import { BOMBERS_STEP, SETTLEMENTS, TERRAINS, type RuleId } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { unitText } from '@/text/sentences/units'
import {
  affirmed,
  amountsIn,
  countOf,
  means,
  mentions,
  named,
  unitsIn,
  type Case,
  type Question,
  type Worked,
} from './question'

interface NamedHex {
  rules: BlockRules
  hex: Hex
  name: string
  hasTerrain: boolean
  check: HexCheck
}

function hexIn(asked: Question): NamedHex | undefined {
  const question = affirmed(asked)
  const rules = question.state.rules.blocks
  // Mountain is also a type of block, so any other terrain comes first.
  const [terrain] = named(question, TERRAINS, (each) => `terrain.${each}`).sort(
    (a, b) => Number(a === 'mountain') - Number(b === 'mountain'),
  )
  const [settlement = null] = named(question, SETTLEMENTS, (each) => `settlement.${each}`)
  const coastal = mentions(question, 'coast')
  if (!rules || !(terrain || settlement || coastal)) return undefined
  const hex = possibleHex({ terrain: terrain ?? 'clear', settlement, coastal })
  const name = [
    hex.settlement && t(`settlements.${hex.settlement}`),
    terrain && t(`terrain.${terrain}`),
    hex.coastal && t('worked.coast'),
  ]
  const check = checkHex(rules, hex, NO_BLOCKS, 'moved')
  return { rules, hex, name: name.filter(Boolean).join(', '), hasTerrain: !!terrain, check }
}

function limited(
  key: 'army' | 'ships' | 'air' | 'crossing',
  hex: string,
  limit: number,
  have: number,
): Worked {
  const verdict =
    have > limit
      ? t('worked.tooMany', { have, count: have - limit })
      : t('worked.fits', { count: have })
  return { answer: t(`worked.${key}`, { hex, count: limit }), lines: [have > 1 && verdict] }
}

/** The blocks that the question counts, but for those of these kinds. */
function blocksCounted(question: Question, ...others: string[]): number {
  const amounts = amountsIn(question).filter(
    ({ after }) => !means(after, 'hex', 'hexside', 'step', 'terrain', 'settlement', ...others),
  )
  return sum(amounts, ({ value }) => value)
}

function impassable(question: Question): Worked | undefined {
  const at = hexIn(question)
  if (!at || !isImpassable(at.rules, at.hex.terrain)) return undefined
  return { answer: t('worked.impassable', { hex: at.name }) }
}

function isAboutShips(question: Question, { rules, hex, hasTerrain }: NamedHex): boolean {
  const isAshore = hasTerrain || hex.settlement || mentions(question, 'land-unit')
  return (
    isOpenWater(rules, hex.terrain) || (hex.coastal && (mentions(question, 'ship') || !isAshore))
  )
}

function stacking(question: Question): Worked | undefined {
  const at = hexIn(question)
  // A battle lifts the limit, and troops at sea count as ships. The card's own lines say so.
  if (!at || mentions(question, 'battle', 'attack')) return undefined
  const { name, check, hex, hasTerrain } = at
  if (isAboutShips(question, at))
    return mentions(question, 'land-unit')
      ? undefined
      : limited('ships', name, check.navyLimit, blocksCounted(question, 'plane'))
  // The army's limit is the terrain's, unless a town or city stands there.
  const isKnown = hasTerrain || (hex.settlement && hex.settlement !== 'airfield')
  if (!isKnown || mentions(question, 'ship')) return undefined
  return limited('army', name, check.armyLimit ?? 0, blocksCounted(question, 'plane'))
}

function hexside(question: Question): Worked | undefined {
  const at = hexIn(question)
  if (!at) return undefined
  const { navyHexside, armyHexside } = at.check
  const limit = isAboutShips(question, at) ? navyHexside : at.hasTerrain ? armyHexside : null
  return limit === null ? undefined : limited('crossing', at.name, limit, blocksCounted(question))
}

function basing(question: Question): Worked | undefined {
  const rules = question.state.rules.blocks
  const [settlement = null] = named(question, SETTLEMENTS, (each) => `settlement.${each}`)
  const carriers = countOf(question, 'unit.carrier') ?? Number(mentions(question, 'unit.carrier'))
  if (!rules || !(settlement || carriers) || mentions(question, 'destroy', 'step')) return undefined
  const hex = { terrain: 'clear', settlement, coastal: true } as const
  const afloat = Array<number>(Math.floor(Math.min(carriers, LIMITS.size))).fill(1)
  const { airLimit } = checkHex(rules, hex, { ...NO_BLOCKS, carriers: afloat }, 'moved')
  const name = [
    settlement && t(`settlements.${settlement}`),
    afloat.length > 0 && `${afloat.length > 1 ? `${afloat.length} × ` : ''}${unitText('carrier')}`,
  ]
  return limited('air', name.filter(Boolean).join(' + '), airLimit, blocksCounted(question, 'ship'))
}

function armor(question: Question): Worked | undefined {
  const at = hexIn(question)
  if (!at || at.check.armyLimit === null || mentions(question, 'unit.heavy-armor')) return undefined
  if (!at.hasTerrain && !townOrCity(at.hex)) return undefined
  return { answer: t('worked.armor', { hex: at.name, firepower: at.check.armorFirepower }) }
}

function firesFirst(question: Question): Worked | undefined {
  const firing = question.state.rules.blocks?.firing
  if (!firing || mentions(question, 'elite')) return undefined
  const steps = unitsIn(question).map(({ id }) => (firing.bombers.includes(id) ? BOMBERS_STEP : id))
  if (mentions(question, 'bomber')) steps.push(BOMBERS_STEP)
  const [first, second] = firingOrder(firing).filter(({ id }) => steps.includes(id))
  if (!first || !second) return undefined
  return {
    answer: t('worked.firesBefore', { first: unitText(first.id), second: unitText(second.id) }),
  }
}

export const HEX_CASES: Partial<Record<RuleId, Case[]>> = {
  stacking: [impassable, stacking],
  hexside: [impassable, hexside],
  movement: [impassable],
  basing: [basing],
  armor: [impassable, armor],
  combat: [firesFirst],
}
