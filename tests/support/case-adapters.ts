import { fireSteps } from '@/core/blocks/firing'
import { checkHex } from '@/core/blocks/hex'
import { orderCost } from '@/core/production/order'
import { BLOCK_CAMPAIGN } from '@/core/rulesets/block-campaign/standard'
import { BLOCKS } from '@/core/rulesets/common/sections'
import { unitPointsBattle } from './battle-adapter'
import { eventCase } from './events'
import { globalGame } from './global-adapter'
import { battleCase, raidCase } from './odds-adapter'
import { printedGame } from './printed-adapter'
import { searchCase } from './search-adapter'

// From the words of the case files to the product's types. No rule belongs here.

function hex({ terrain, settlement = null, coastal = false, moment = 'moved', ...counts }) {
  const stack = { army: 0, navy: 0, air: 0, carriers: [], armyCrossing: 0, navyCrossing: 0 }
  return checkHex(BLOCKS, { terrain, settlement, coastal }, { ...stack, ...counts }, moment)
}

function blockCost({ order }) {
  const items = Object.entries(order).flatMap(([unit, steps]) =>
    Array(steps).fill({ unit, lot: 'single' }),
  )
  return { cost: orderCost(BLOCK_CAMPAIGN, items) }
}

function fireOrder({ attacker = [], defender = [] }) {
  const revealed = (types) => types.map((id) => ({ id, grade: 'normal' }))
  const steps = fireSteps(BLOCKS.firing, {
    attacker: revealed(attacker),
    defender: revealed(defender),
  })
  return { steps: steps.map(({ side, id }) => `${side}:${id}`) }
}

export const ADAPTERS = {
  'battle-odds': battleCase,
  'raid-odds': raidCase,
  'fire-order': fireOrder,
  'global-1940': globalGame,
  'global-1940-printed': printedGame,
  event: eventCase,
  hex,
  search: searchCase,
  'block-cost': blockCost,
  'unit-points': unitPointsBattle,
}
