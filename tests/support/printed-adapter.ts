import { expect } from 'vitest'
import { decide } from '@/core/actions/decide'
import { incomeOf } from '@/core/economy/income'
import { sideOf } from '@/core/model/state'
import { industryIn, slotsOf, statusOf } from '@/core/places/buildings'
import { isVictoryCity, payerIn } from '@/core/places/ownership'
import { openOrder } from '@/core/production/order'
import { ACTIONS, byId } from './global-adapter'
import { printedTable, steps } from './table'

// From the words of a global-1940-printed case to the product's actions and back. No rule belongs here.

const seatOf = (economy) => (economy === 'uk-europe' ? 'britain' : economy)
const economyOf = (seat) => (seat === 'britain' ? 'uk-europe' : seat)

function actionFor(step, table) {
  const { state } = table
  const power = table.player(state.turn.player)
  const place = table.place(step.place)
  switch (step.do) {
    case 'set-treasury': {
      const target = { number: 'treasury', player: seatOf(step.economy) }
      return { kind: 'set-number', target, value: step.amount }
    }
    case 'upgrade':
      return { kind: 'upgrade', actor: power.id, place: place.id }
    // Each economy has one order a turn, which the Buy sheet adds to in this way.
    case 'buy': {
      const buyer = payerIn(state, place, power)
      const more = Object.entries(step.units).flatMap(([unit, count]) =>
        steps(unit, count, place.id),
      )
      return { kind: 'buy', actor: buyer.id, order: [...openOrder(state, buyer), ...more] }
    }
    default: {
      const complex = (place && industryIn(state.rules.buildings, place)?.kind) ?? 'minor-complex'
      const target = step.target === 'complex' ? complex : step.target
      return { ...ACTIONS[step.do]({ ...step, target }, table), actor: power.id }
    }
  }
}

function take(table, step) {
  const action = actionFor(step, table)
  const codes = decide(table.state, action).objections.map(({ code, rule }) =>
    rule === 'levy' ? 'china' : code,
  )
  if (step.objection) expect(codes, JSON.stringify(step)).toContain(step.objection)
  else if (codes.join() !== 'no-change') table.record(action)
}

function buildingsOf(rules, place) {
  const complex = industryIn(rules, place)
  const base = (kind) => {
    const found = place.buildings.find((each) => each.kind === kind)
    const status = found && (statusOf(rules, found) === 'functional' ? 'operative' : 'inoperative')
    return found ? { damage: found.damage, status } : null
  }
  return {
    complex: complex
      ? {
          size: complex.kind.split('-')[0],
          damage: complex.damage,
          capacity: slotsOf(rules, complex),
        }
      : null,
    'naval-base': base('naval-base'),
    'air-base': base('air-base'),
  }
}

export function printedGame(given) {
  const table = printedTable('global', { objectives: false })
  for (const step of given.steps) take(table, step)
  const { state } = table
  const byEconomy = (value) =>
    Object.fromEntries(state.players.map((player) => [economyOf(player.id), value(player)]))
  const cities = state.places.filter((place) => isVictoryCity(state.rules, place))
  return {
    toPlay: state.turn.player,
    round: state.turn.round,
    treasury: byEconomy((player) => player.treasury),
    income: byEconomy((player) => incomeOf(state, player).total),
    owner: byId(
      state.places,
      ({ owner, geography }) =>
        economyOf(owner) ?? (geography.neutrality?.protector ? 'dutch' : null),
    ),
    buildings: byId(state.places, (place) => buildingsOf(state.rules.buildings, place)),
    victoryCities: byId(['europe', 'pacific'], (half) =>
      byId(
        ['axis', 'allies'],
        (side) =>
          cities.filter(
            ({ owner, geography }) => geography.half === half && sideOf(state, owner) === side,
          ).length,
      ),
    ),
    winner: state.victory?.side ?? null,
  }
}
