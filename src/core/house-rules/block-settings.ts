import { LIMITS } from '../model/limits'
import type { Ruleset } from '../model/ruleset'
import { DIE_FACES } from '../model/values'
import {
  BATTLE_SIDES,
  BOMBERS_STEP,
  LAND_TERRAINS,
  SETTLEMENTS,
  TERRAINS,
  type Settlement,
} from '../model/vocabulary'
import { between, field, oneOf, type About, type Setting } from './setting'

const BLOCKS = between(0, LIMITS.count)

function stacking(): Setting[] {
  const limits = [...TERRAINS, 'coastal' as const].flatMap((id) => {
    const limitsOf = ({ blocks }: Ruleset): { hex: number; hexside: number } | undefined =>
      id === 'coastal' ? blocks?.stacking.coastal : blocks?.stacking.terrain[id]
    const about = { subject: { kind: 'terrain', id }, group: 'stacking' } as const
    return [
      field({ ...about, name: 'hex', rule: 'stacking' }, BLOCKS, limitsOf, 'hex'),
      field({ ...about, name: 'hexside', rule: 'hexside' }, BLOCKS, limitsOf, 'hexside'),
    ]
  })
  const about = (name: string, id: Settlement | 'carrier', rule: About['rule']): About => ({
    name,
    subject: { kind: 'base', id },
    group: 'stacking',
    rule,
  })
  return [
    ...limits,
    ...(['town', 'city'] as const).map((id) =>
      field(about('hex', id, 'stacking'), BLOCKS, ({ blocks }) => blocks?.stacking, id),
    ),
    ...([...SETTLEMENTS, 'carrier'] as const).map((id) =>
      field(about('basing', id, 'basing'), BLOCKS, ({ blocks }) => blocks?.basing, id),
    ),
  ]
}

function combat({ blocks }: Ruleset): Setting[] {
  const about = (name: string, rule: About['rule'] = 'combat'): About => ({
    name,
    group: 'combat',
    rule,
  })
  const firing = (rules: Ruleset): NonNullable<Ruleset['blocks']>['firing'] | undefined =>
    rules.blocks?.firing
  const armor = (rules: Ruleset): NonNullable<Ruleset['blocks']>['armor'] | undefined =>
    rules.blocks?.armor
  const { order = [], bombers = [] } = blocks?.firing ?? {}
  // Sorted, so that a choice among them does not depend on the order of fire.
  const types = order.flatMap((step) => (step === BOMBERS_STEP ? bombers : step)).sort()
  const firepower = between(1, DIE_FACES)
  return [
    field(about('full-steps', 'costs'), between(1, 8), (rules) => rules.blocks, 'fullSteps'),
    field(about('combat-turns'), between(1, LIMITS.count), (rules) => rules.blocks, 'combatTurns'),
    field(about('fires-first'), oneOf(BATTLE_SIDES), firing, 'first'),
    field(about('armor-firepower', 'armor'), firepower, armor, 'firepower'),
    field(about('armor-open-firepower', 'armor'), firepower, armor, 'openFirepower'),
    field(
      about('armor-open-terrain', 'armor'),
      { kind: 'some', of: 'terrain', options: LAND_TERRAINS },
      armor,
      'openTerrain',
    ),
    field(about('elite'), { kind: 'some', of: 'unit', options: types }, firing, 'elite'),
    field(about('firing-order'), { kind: 'order', of: 'unit', options: order }, firing, 'order'),
  ]
}

export function blockSettings(rules: Ruleset): Setting[] {
  return [...stacking(), ...combat(rules)]
}
