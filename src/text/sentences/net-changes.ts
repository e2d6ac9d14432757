import { buildingKinds } from '@/core/model/buildings'
import { findById } from '@/core/model/lists'
import { sameData } from '@/core/model/plain-data'
import { powersOf } from '@/core/model/powers'
import { atWar, buildingIn, type Building, type State } from '@/core/model/state'
import { technologiesOf } from '@/core/powers/technologies'
import { standingOf } from '@/core/queries/standing'
import { listText, numberText, t } from '../i18n'
import { changeText } from './amounts'
import type { Consequence } from './consequence-types'
import { houseRuleChanges, warLine } from './consequences'
import { knockOn } from './knock-on-changes'
import { dotted, namesIn } from './names'
import { numberLabel } from './number-labels'
import { standingText } from './standing'
import { technologyText } from './technologies'

function warChanges(before: State, after: State): Consequence[] {
  const names = namesIn(after)
  return [
    ...after.wars.filter((war) => !atWar(before, ...war)).map((war) => warLine(war, true, names)),
    ...before.wars.filter((war) => !atWar(after, ...war)).map((war) => warLine(war, false, names)),
  ]
}

function damageText(building: Building | undefined): string {
  if (!building) return t('house.none')
  return building.destroyed ? t('status.destroyed') : numberText(building.damage)
}

/** How the table would differ today. */
export function netChanges(before: State, after: State): Consequence[] {
  const names = namesIn(after)
  const rule = 'corrections'
  const line = (
    topic: Consequence['topic'],
    title: string,
    from: string,
    to: string,
  ): Consequence[] =>
    from === to ? [] : [{ topic, title, detail: t('common.change', { from, to }), rule }]

  const money = after.players.flatMap(({ id, treasury }): Consequence[] => {
    const had = findById(before.players, id)?.treasury ?? 0
    const title = numberLabel({ number: 'treasury', player: id }, after)
    return had === treasury
      ? []
      : [{ topic: 'money', title, detail: changeText(had, treasury), rule }]
  })
  const places = after.places.flatMap((place) => {
    const old = findById(before.places, place.id)
    if (!old || sameData(old, place)) return []
    return [
      ...line('place', names.place(place.id), names.player(old.owner), names.player(place.owner)),
      ...buildingKinds(after.rules.buildings).flatMap((building) =>
        line(
          'building',
          numberLabel({ number: 'damage', place: place.id, building }, after),
          damageText(buildingIn(old, building)),
          damageText(buildingIn(place, building)),
        ).map((each) => ({ ...each, building })),
      ),
    ]
  })
  const technologies = powersOf(after).flatMap(({ id }) => {
    const [had = '', has = ''] = [before, after].map(
      (state) =>
        listText(technologiesOf(state, id).map((each) => technologyText(each.id))) ||
        t('house.none'),
    )
    return line('research', dotted(names.power(id), t('research.owned')), had, has)
  })
  const [was = '', is = ''] = [before, after].map((state) => standingText(standingOf(state)))
  return [
    ...line('victory', t('correction.standing'), was, is),
    ...warChanges(before, after),
    ...houseRuleChanges(before, after),
    ...money,
    ...technologies,
    ...places,
    ...knockOn(before, after, null),
  ]
}
