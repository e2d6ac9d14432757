import type { EffectOf } from '@/core/model/effect'
import { findById } from '@/core/model/lists'
import { buildingIn, sideOf, type Building, type State } from '@/core/model/state'
import { standingAs } from '@/core/places/buildings'
import { mongoliaStaysOut, neutralsAttacker } from '@/core/places/mongolia'
import { defenderOf, neutralityOf, welcomes } from '@/core/places/ownership'
import { rulesFor } from '@/core/powers/technologies'
import { t } from '../i18n'
import { changeText } from './amounts'
import { buildingText, buildingWords, outlookText, statusWords } from './buildings'
import type { Consequence, Transition } from './consequence-types'

export function neutralTaken(
  { place: id, to, rule }: EffectOf<'owner'>,
  { before }: Transition,
): Consequence | undefined {
  const place = findById(before.places, id)
  const captor = findById(before.players, to)
  if (!place || !captor) return undefined
  const kind = welcomes(place, captor)
    ? 'welcome'
    : neutralityOf(place)?.kind === 'strict'
      ? 'strict'
      : 'stormed'
  const isStrict = kind === 'strict'
  if (kind === 'stormed' && defenderOf(place))
    return {
      topic: 'place',
      title: t('effects.wardTaken'),
      detail: t('effects.stormedDetail'),
      rule,
    }
  if (isStrict && before.rules.board?.neutralsStandAlone)
    return { topic: 'place', title: t('effects.strict'), detail: t('effects.stormedDetail'), rule }
  const turned = t(
    isStrict && neutralsAttacker(before) ? 'effects.strictAgain' : `effects.${kind}Detail`,
  )
  const detail =
    isStrict && mongoliaStaysOut(before, captor.id, place)
      ? t('mongolia.staysOut', { turned })
      : turned
  return { topic: 'place', title: t(`effects.${kind}`), detail, rule }
}

export function buildingResized({
  building,
  into,
  when,
  rule,
}: EffectOf<'building-changed'>): Consequence {
  const title = t('common.change', {
    from: buildingText(building),
    to: buildingWords(into).building,
  })
  const detail = when === 'now' ? t('effects.upgradeWaits') : undefined
  return { topic: 'building', building: into, title, detail, rule }
}

/** A friend's place stays with its liberator while that friend has no capital. */
export function heldInTrust(
  { place, to }: EffectOf<'owner'>,
  { after, names }: Transition,
): Consequence | undefined {
  const friend = findById(after.places, place)?.originalOwner ?? null
  if (friend === null || friend === to || sideOf(after, friend) !== sideOf(after, to))
    return undefined
  const values = { player: names.player(to), friend: names.player(friend) }
  return {
    topic: 'place',
    title: t('effects.kept', values),
    detail: t('effects.keptDetail', values),
    rule: 'liberation',
  }
}

export function buildingDamaged(
  effect: EffectOf<'damage'>,
  { before, after }: Transition,
): Consequence | undefined {
  const find = (state: State): Building | undefined => {
    const place = findById(state.places, effect.place)
    return (
      place &&
      (buildingIn(place, effect.building) ??
        standingAs(state.rules.buildings, place, effect.building))
    )
  }
  const rules = rulesFor(after, findById(after.places, effect.place)?.owner ?? null)
  const building = find(after)
  if (!rules.buildings || !building) return undefined
  const from = find(before)?.damage ?? 0
  const change =
    from === building.damage
      ? t('effects.staysAt', { damage: from })
      : changeText(from, building.damage)
  return {
    topic: 'building',
    building: effect.building,
    title: t('effects.damage', { ...buildingWords(effect.building), change }),
    status: statusWords(rules.buildings, building),
    detail: outlookText(rules, building),
    rule: effect.rule,
  }
}
