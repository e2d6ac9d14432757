import { expect } from 'vitest'
import { decide } from '@/core/actions/decide'
import { incomeOf } from '@/core/economy/income'
import { sidesOf } from '@/core/model/state'
import { slotsOf, statusOf } from '@/core/places/buildings'
import { victoryCitiesOf } from '@/core/places/ownership'
import { openOrder } from '@/core/production/order'
import { globalTable, steps } from './table'

// From the words of a global-1940 case to the product's actions and back. No rule belongs here.

export const ACTIONS = {
  capture: ({ place }) => ({ kind: 'capture', place }),
  raid: ({ place, target, damage }) => ({
    kind: 'raid',
    place,
    strikes: damage ? [{ kind: 'entered', building: target, damage }] : [],
  }),
  repair: ({ place, target, points }) => ({
    kind: 'repair',
    jobs: [{ place, building: target, points }],
  }),
  build: ({ place, facility }) => ({ kind: 'build', place, building: facility }),
  // The product keeps one order a turn, which the Buy sheet adds to in this way.
  buy: ({ place, units }, table) => ({
    kind: 'buy',
    order: [
      ...openOrder(table.state, table.player(table.state.turn.player)),
      ...Object.entries(units).flatMap(([unit, count]) => steps(unit, count, place)),
    ],
  }),
  'end-turn': () => ({ kind: 'end-turn' }),
}

function take(table, step) {
  const action =
    step.do === 'set-treasury'
      ? {
          kind: 'set-number',
          target: { number: 'treasury', player: step.power },
          value: step.amount,
        }
      : { ...ACTIONS[step.do](step, table), actor: table.state.turn.player }
  const codes = decide(table.state, action).objections.map(({ code }) => code)
  if (step.objection) expect(codes, JSON.stringify(step)).toContain(step.objection)
  else if (codes.join() !== 'no-change') table.record(action)
}

export const byId = (items, value) =>
  Object.fromEntries(items.map((item) => [item.id ?? item.kind ?? item, value(item)]))

export function globalGame(given) {
  const table = globalTable({ objectives: undefined })
  for (const step of given.steps) take(table, step)
  const { state } = table
  const rules = state.rules.buildings
  return {
    toPlay: state.turn.player,
    round: state.turn.round,
    treasury: byId(state.players, (player) => player.treasury),
    income: byId(state.players, (player) => incomeOf(state, player).total),
    owner: byId(
      state.places,
      (place) => place.owner ?? (place.geography.neutrality?.protector ? 'dutch' : null),
    ),
    buildings: byId(state.places, (place) =>
      byId(place.buildings, (each) => ({
        damage: each.damage,
        status: statusOf(rules, each),
        capacity: slotsOf(rules, each),
      })),
    ),
    victoryCities: byId(sidesOf(state), (side) => victoryCitiesOf(state, side).length),
    winner: state.victory?.side ?? null,
  }
}
