import fc from 'fast-check'
import { UNIT_POINTS } from '@/core/rulesets/unit-points/standard'
import { battleSetup, squadron } from './battle'

const kind = (name, fields = {}) =>
  fc.record({ kind: fc.constant(name), ...fields }, { noNullPrototype: true })

const UNITS = [
  { name: 'Levy', cost: 65, models: 10 },
  { name: 'Levy', cost: 175, models: 5 },
  { name: 'Duke', cost: 131, models: 1, wounds: 3 },
  { name: 'Mule', cost: 35, models: 1, hullPoints: 3 },
  { name: 'Band', cost: 100 },
  squadron('Tanks', { cost: 150, hullPoints: 3 }, { cost: 150, hullPoints: 3 }, { cost: 165 }),
]

function moves({ players }) {
  const player = fc.constantFrom(...players.map(({ id }) => id))
  const by = fc.constantFrom(undefined, undefined, ...players.map(({ side }) => side))
  const army = fc.constantFrom('x', 'y', 'z')
  const idIn = (stem) => fc.nat(UNITS.length - 1).map((index) => `${stem}-${index}`)
  const unit = fc.constantFrom('x', 'y').chain(idIn)
  const units = fc.constantFrom('x', 'y').chain((stem) => fc.tuple(idIn(stem), idIn(stem)))
  const part = fc.constantFrom(undefined, undefined, 0, 1, 2)
  const profile = fc.constantFrom(...UNITS.slice(0, -1))
  const condition = fc.record({
    lost: fc.constantFrom(0, 1, 2, 5, 'half', 'all'),
    fate: fc.constantFrom(undefined, undefined, 'falling-back', 'off-table', 'excused'),
    by,
  })
  const fresh = fc.nat(999).map(String)
  const often = [
    kind('mark-unit', { unit, part, by, loss: fc.constantFrom(null, 'half', 'destroyed') }),
    kind('count-losses', { unit, part, condition }),
    kind('abandon-vehicle', {
      unit: fc.constantFrom('x-5', 'y-5', 'x-0'),
      part: fc.nat(2),
      abandoned: fc.boolean(),
    }),
  ]
  return fc.oneof(
    ...often.map((arbitrary) => ({ arbitrary, weight: 5 })),
    kind('field-army', { army, player, list: fc.constant({ name: 'Host', units: UNITS }) }),
    kind('remove-army', { army: fc.constant('z') }),
    kind('agree-limit', { limit: fc.constantFrom(500, 1500) }),
    kind('add-unit', { army, unit: fresh, listed: fc.constantFrom(...UNITS) }),
    kind('edit-unit', { unit, profiles: fc.tuple(profile) }),
    kind('remove-unit', { unit }),
    kind('quick-score', {
      player,
      unit: fresh,
      by,
      cost: fc.nat(200),
      loss: fc.constantFrom('half', 'destroyed'),
    }),
    kind('combine-squads', { units }),
    kind('split-squad', { unit }),
    kind('join-squadron', { units: fc.constantFrom(['x-2', 'x-3'], ['y-3', 'y-4']) }),
    kind('declare-squadron', { unit, size: fc.constantFrom(3, 5) }),
    kind('separate-unit', { unit, stem: fresh }),
    kind('finish'),
    { arbitrary: kind('reopen'), weight: 3 },
    { arbitrary: fc.constantFrom('undo', 'redo'), weight: 2 },
  )
}

export const randomBattles = fc.oneof(
  ...[battleSetup('a', 'b'), battleSetup('a', 'b', 'c')].map((setup) => {
    const opening = ['x', 'y', 'z'].map((army, seat) => ({
      kind: 'field-army',
      army,
      player: setup.players[seat % 2].id,
      list: { name: 'Host', units: UNITS },
    }))
    return fc
      .array(moves(setup), { minLength: 30, maxLength: 70, size: 'max' })
      .map((rest) => ({ rules: UNIT_POINTS, setup, moves: [...opening, ...rest] }))
  }),
)
