import { beforeAll, describe, expect, it } from 'vitest'
import { UNIT_POINTS, UNIT_POINTS_SETUP } from '@/core/rulesets/unit-points/standard'
import { loadAllMessages } from '@/text/i18n'
import { namedUnits } from '@/text/sentences/army-units'
import { headline } from '@/text/sentences/headline'
import { BLUE, Table } from '../support/table'

beforeAll(loadAllMessages)

function removing(listed, preparations, part) {
  const table = new Table({ rules: UNIT_POINTS, setup: UNIT_POINTS_SETUP })
  table.record({
    kind: 'field-army',
    army: 'host',
    player: BLUE,
    list: { name: 'Host', units: [listed] },
  })
  const unit = table.state.armies[0].units[0].id
  for (const action of [...preparations, { kind: 'remove-unit', part }])
    table.record({ ...action, unit })
  const left = namedUnits(table.state.armies[0]).map(({ scoring }) => [
    scoring.as,
    scoring.cost,
    scoring.condition.lost,
  ])
  return [headline(table.last, table.state), left]
}

describe('Remove', () => {
  const split = [{ kind: 'split-squad' }, { kind: 'mark-unit', part: 0, loss: 'half' }]
  const abandoned = [
    { kind: 'declare-squadron', size: 3 },
    { kind: 'abandon-vehicle', part: 2, abandoned: true },
  ]

  it.each([
    [1, "Blue's Guard, combat squad B was removed", [['plain', 87.5, 'half']]],
    [0, "Blue's Guard, combat squad A was removed", [['plain', 87.5, 0]]],
    [undefined, "Blue's Guard was removed", []],
  ])('of part %s of combat squads says "%s"', (part, told, left) => {
    expect(removing({ name: 'Guard', cost: 175, models: 10 }, split, part)).toEqual([told, left])
  })

  it.each([
    [2, "Blue's Tanks, vehicle 3, abandoned was removed", [['squadron', 200, 0]]],
    [null, "Blue's Tanks was removed", [['abandoned', 100, 0]]],
  ])('of part %s of a squadron says "%s"', (part, told, left) => {
    expect(removing({ name: 'Tanks', cost: 300, models: 3 }, abandoned, part)).toEqual([told, left])
  })

  it('takes no vehicle out of the squadron that it still belongs to', () => {
    expect(() => removing({ name: 'Tanks', cost: 300, models: 3 }, abandoned, 0)).toThrow(
      'malformed',
    )
  })
})
