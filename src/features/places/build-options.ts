import { actionToBuild, build, upgrade } from '@/core/actions/build'
import { buildingType } from '@/core/model/buildings'
import { sum } from '@/core/model/lists'
import { buildingIn, type Place, type Player, type State } from '@/core/model/state'
import type { BuildingKind } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'

/** What lies in the place, and not in the builder's purse or turn. */
const HINDRANCES = [
  'no-target',
  'no-coast',
  'island',
  'no-income',
  'not-original',
  'damaged',
] as const

export interface BuildOption {
  /** Its price, or what is in the way. */
  note: string
  stands: boolean
  fits: boolean
}

/** Before a place is chosen, everything fits. */
export function buildOption(
  state: State,
  actor: Player,
  kind: BuildingKind,
  place?: Place,
): BuildOption {
  const { cost: price = 0, needs } = buildingType(state.rules.buildings, kind)
  if (!place) return { note: moneyText(state.rules, price), stands: false, fits: true }
  const action = actionToBuild(state, actor.id, place, kind)
  const { objections, effects } =
    action.kind === 'build' ? build(state, action) : upgrade(state, action)
  const meets = (wanted: string): boolean => objections.some(({ code }) => code === wanted)
  if (meets('exists'))
    return {
      note: t(buildingIn(place, kind) ? 'build.stands' : 'build.hasLarger'),
      stands: true,
      fits: false,
    }
  const hindrance = HINDRANCES.find(meets)
  if (hindrance)
    return { note: t(`build.${hindrance}`, { count: needs?.income }), stands: false, fits: false }

  const cost = moneyText(
    state.rules,
    sum(effects, (each) => (each.kind === 'money' ? each.amount : 0)),
  )
  const key =
    action.kind === 'upgrade' ? 'build.upgrade' : buildingIn(place, kind) && 'build.rebuild'
  return { note: key ? t(key, { cost }) : cost, stands: false, fits: true }
}
