import { checkHex } from '@/core/blocks/hex'
import { sum } from '@/core/model/lists'
import { orderCost } from '@/core/production/order'
import { BLOCK_CAMPAIGN } from '@/core/rulesets/block-campaign'
import { BLOCKS, VERDICT } from '@/core/rulesets/sections'
import { combatSquads, combine, squadronUnits } from '@/core/unit-points/special-cases'
import { unitPoints } from '@/core/unit-points/unit'
import { verdictOf } from '@/core/unit-points/verdict'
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

function plainUnit({
  cost = 0,
  models = 0,
  wounds,
  hullPoints,
  lost = 0,
  fate,
  abandoned = false,
}) {
  return { cost, strength: wounds ?? hullPoints ?? models, lost, fate, abandoned }
}

function unitsOf(unit) {
  const { fate } = unit
  if (unit.combined)
    return [{ ...combine(unit.combined.map(plainUnit)), lost: unit.lost ?? 0, fate }]
  if (unit.combatSquads) {
    const halves = combatSquads(plainUnit(unit.combatSquads))
    return halves.map((half, index) => ({ ...half, lost: unit.lost?.[index] ?? 0, fate }))
  }
  return unit.squadron ? squadronUnits(unit.squadron.map(plainUnit)) : [plainUnit(unit)]
}

function unitPointsBattle({ limit, armies }) {
  const scores = ['first', 'second'].map((side, index) => {
    const enemyUnits = (armies[1 - index].units ?? []).flatMap(unitsOf)
    return { side, total: sum(enemyUnits, unitPoints) + (armies[index].bonus ?? 0) }
  })
  const { winner } = verdictOf({ ...VERDICT, pointLimit: limit }, scores)
  return { scores: scores.map((score) => score.total), verdict: winner ?? 'draw' }
}

export const ADAPTERS = {
  'global-1940': globalGame,
  hex,
  'block-cost': blockCost,
  'unit-points': unitPointsBattle,
}
