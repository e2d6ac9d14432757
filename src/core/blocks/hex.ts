import type { BlockRules } from '../model/ruleset'
import type { Id } from '../model/values'
import { LAND_TERRAINS, type Settlement, type Terrain } from '../model/vocabulary'

export const MOMENTS = ['moved', 'in-battle', 'battle-over'] as const
export type Moment = (typeof MOMENTS)[number]

export interface Hex {
  terrain: Terrain
  settlement: Settlement | null
  coastal: boolean
}

/** One side's blocks. `navy` includes the carriers, which are listed by their steps. */
export interface Stack {
  army: number
  navy: number
  air: number
  carriers: readonly number[]
  armyCrossing: number
  navyCrossing: number
}

export const NO_BLOCKS: Stack = {
  army: 0,
  navy: 0,
  air: 0,
  carriers: [],
  armyCrossing: 0,
  navyCrossing: 0,
}

export interface HexCheck {
  /** At sea the army has no limit of its own: it counts as ships. */
  armyLimit: number | null
  navyLimit: number
  airLimit: number
  armyHexside: number | null
  navyHexside: number
  armorFirepower: number
  armyExcess: number
  navyExcess: number
  airExcess: number
  crossingExcess: number
}

export function isLand(terrain: Terrain): boolean {
  return LAND_TERRAINS.some((land) => land === terrain)
}

export function isImpassable({ stacking }: BlockRules, terrain: Terrain): boolean {
  return stacking.terrain[terrain].hex === 0
}

/** A shoal that a house rule opens is water like the sea. */
export function isOpenWater(rules: BlockRules, terrain: Terrain): boolean {
  return terrain === 'sea' || (terrain === 'shoal' && !isImpassable(rules, terrain))
}

/** Only passable land has a settlement or a coast. */
export function possibleHex(hex: Hex): Hex {
  return isLand(hex.terrain) ? hex : { terrain: hex.terrain, settlement: null, coastal: false }
}

export function townOrCity({ settlement }: Hex): 'town' | 'city' | null {
  return settlement === 'town' || settlement === 'city' ? settlement : null
}

export function armorFirepower({ armor }: BlockRules, hex: Hex): number {
  const inTheOpen = armor.openTerrain.includes(hex.terrain) && !townOrCity(hex)
  return inTheOpen ? armor.openFirepower : armor.firepower
}

/** The one firepower that the rules give: Armor's, unless it is at sea. */
export function armorFirepowerIn(rules: BlockRules, hex: Hex, unit: Id): number | undefined {
  return unit === rules.armor.unit && !isOpenWater(rules, hex.terrain)
    ? armorFirepower(rules, hex)
    : undefined
}

function airLimit({ basing }: BlockRules, hex: Hex, carriers: readonly number[]): number {
  const afloat = carriers.filter((steps) => steps > 0).length
  return (hex.settlement ? basing[hex.settlement] : 0) + afloat * basing.carrier
}

function excess(count: number, limit: number): number {
  return Math.max(0, count - limit)
}

export function checkHex(rules: BlockRules, given: Hex, stack: Stack, moment: Moment): HexCheck {
  const hex = possibleHex(given)
  const terrain = rules.stacking.terrain[hex.terrain]
  const settled = townOrCity(hex)
  const atSea = isOpenWater(rules, hex.terrain)
  const ashore = {
    hex: settled && !isImpassable(rules, hex.terrain) ? rules.stacking[settled] : terrain.hex,
    hexside: terrain.hexside,
  }
  const afloat = atSea ? terrain : hex.coastal ? rules.stacking.coastal : { hex: 0, hexside: 0 }
  const air = airLimit(rules, hex, stack.carriers)

  const checked = moment !== 'in-battle'
  const ships = Math.max(stack.navy, stack.carriers.length) + (atSea ? stack.army : 0)
  return {
    armyLimit: atSea ? null : ashore.hex,
    navyLimit: afloat.hex,
    airLimit: air,
    armyHexside: atSea ? null : ashore.hexside,
    navyHexside: afloat.hexside,
    armorFirepower: armorFirepower(rules, hex),
    armyExcess: checked && !atSea ? excess(stack.army, ashore.hex) : 0,
    navyExcess: checked ? excess(ships, afloat.hex) : 0,
    airExcess: excess(stack.air, air),
    crossingExcess: atSea
      ? excess(stack.armyCrossing + stack.navyCrossing, afloat.hexside)
      : excess(stack.armyCrossing, ashore.hexside) + excess(stack.navyCrossing, afloat.hexside),
  }
}
