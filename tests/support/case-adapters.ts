import { checkHex } from '@/core/blocks/hex'
import { orderCost } from '@/core/production/order'
import { BLOCK_CAMPAIGN } from '@/core/rulesets/block-campaign'
import { BLOCKS } from '@/core/rulesets/sections'
import { unitPointsBattle } from './battle-adapter'
import { globalGame } from './global-adapter'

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

export const ADAPTERS = {
  'global-1940': globalGame,
  hex,
  'block-cost': blockCost,
  'unit-points': unitPointsBattle,
}
