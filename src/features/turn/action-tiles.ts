import {
  Bomb,
  Flag,
  FlaskConical,
  Hammer,
  Package,
  Pencil,
  ShoppingCart,
  Skull,
  Swords,
  Wrench,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { Action } from '@/core/actions/action'
import { offers } from '@/core/actions/decide'
import type { State } from '@/core/model/state'
import { isConfined } from '@/core/production/levy'
import { lossesScore } from '@/core/queries/races'
import { actingPlayer } from '@/core/queries/whose-go'

/** The most used come first. */
const TILES = [
  { sheet: 'buy', action: 'buy', icon: ShoppingCart },
  { sheet: 'capture', action: 'capture', icon: Flag },
  { sheet: 'block-lost', action: 'lose-block', icon: Skull },
  { sheet: 'raid', action: 'raid', icon: Bomb },
  { sheet: 'repair', action: 'repair', icon: Wrench },
  { sheet: 'build', action: 'build', icon: Hammer },
  { sheet: 'research', action: 'research', icon: FlaskConical },
  { sheet: 'wars', action: 'set-wars', icon: Swords },
  { sheet: 'resource', action: 'deliver-resource', icon: Package },
  { sheet: 'by-hand', action: 'set-number', icon: Pencil },
] as const satisfies { sheet: string; action: Action['kind']; icon: Component }[]

export type ActionTile = (typeof TILES)[number]

/** The table's row has room for these and More. */
const IN_ROW = 5

const NEED_INDUSTRY: Action['kind'][] = ['raid', 'repair', 'build', 'research']

export function actionTiles(state: State, player = actingPlayer(state)): ActionTile[] {
  const hasIndustry = !player || !isConfined(state, player)
  return TILES.filter(({ action }) => offers(state, action))
    .filter(({ action }) => action !== 'lose-block' || lossesScore(state.rules))
    .filter(({ action }) => hasIndustry || !NEED_INDUSTRY.includes(action))
}

/** Adjust is under More in every game, so that it is always found in the same place. */
export function tilesInRow(state: State): ActionTile[] {
  return actionTiles(state)
    .filter(({ sheet }) => sheet !== 'by-hand')
    .slice(0, IN_ROW)
}

export function tilesUnderMore(state: State): ActionTile[] {
  return actionTiles(state).slice(tilesInRow(state).length)
}
