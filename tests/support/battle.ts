import { resultOf } from '@/core/queries/score-sheet'
import { UNIT_POINTS, UNIT_POINTS_SETUP } from '@/core/rulesets/unit-points/standard'
import { seated, Table } from './table'

export const squadron = (name, ...vehicles) => ({
  name,
  cost: vehicles.reduce((total, { cost }) => total + cost, 0),
  models: vehicles.length,
  vehicles: vehicles.map((vehicle) => ({ name, ...vehicle })),
})

export const battleSetup = (...sides) => ({ ...seated(...sides), places: [] })

/** A Unit Points battle. A player's units have the ids `p1-0`, `p1-1` and so on. */
export class Battle extends Table {
  constructor(setup = UNIT_POINTS_SETUP, rules = {}) {
    super({ rules: { ...UNIT_POINTS, unitPoints: { ...UNIT_POINTS.unitPoints, ...rules } }, setup })
  }

  field(player, units, limit) {
    const list = { name: 'Host', limit, units: units.map((unit) => ({ name: 'Unit', ...unit })) }
    return this.record({ kind: 'field-army', army: player, player, list })
  }

  agree(limit) {
    return this.record({ kind: 'agree-limit', limit })
  }

  mark(unit, loss, more = {}) {
    return this.record({ kind: 'mark-unit', unit, loss, ...more })
  }

  count(unit, condition, part) {
    return this.record({ kind: 'count-losses', unit, part, condition })
  }

  abandon(unit, part, abandoned = true) {
    return this.record({ kind: 'abandon-vehicle', unit, part, abandoned })
  }

  bonus(side, points) {
    return this.record({
      kind: 'add-bonus',
      bonus: { id: `b${this.entries.length}`, side, points },
    })
  }

  get sheet() {
    return resultOf(this.state).sheet
  }

  get totals() {
    return this.sheet.scores.map(({ total }) => total)
  }
}
