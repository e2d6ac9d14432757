import type { ObjectiveStanding } from '@/core/economy/objectives'
import type { Holding, Objective } from '@/core/model/board'
import type { Id } from '@/core/model/values'
import type { Doubt } from '@/core/queries/collection'
import { listText, t, textIn } from '../i18n'
import { dotted, type Names } from './names'

const MISSING_NAMED = 3

export function objectiveTitle(id: Id): string {
  return textIn('objectives.*.title', id)
}

export function questionOf({ id }: Objective): string {
  return textIn('objectives.*.ask', id)
}

function anyOf(players: readonly Id[] = [], names: Names): string {
  return listText(players.map(names.power), 'disjunction')
}

export function doubtText(doubt: Doubt, names: Names): string {
  switch (doubt.about) {
    case 'objective':
      return t('collect.doubt-objective', { objective: objectiveTitle(doubt.objective.id) })
    case 'war':
      return t('collect.doubt-war', { rivals: anyOf(doubt.rivals, names) })
    case 'convoys':
      return dotted(
        names.player(doubt.player) !== names.power(doubt.player) && names.player(doubt.player),
        t('collect.doubt-convoys', { amount: doubt.lostLastTurn }),
      )
    case 'bonds':
      return t('collect.doubt-bonds')
  }
}

/** Why an objective pays nothing now. */
export function lackText({ objective, lacks, missing }: ObjectiveStanding, names: Names): string {
  if (!lacks) return ''
  if (lacks === 'answer') return questionOf(objective)
  const places = missing.slice(0, MISSING_NAMED).map((id) => names.place(id))
  if (missing.length > MISSING_NAMED)
    places.push(t('collect.morePlaces', { count: missing.length - MISSING_NAMED }))
  return t(`collect.lacks-${lacks}`, {
    war: anyOf(objective.atWarWithAny, names),
    peace: anyOf(objective.atPeaceWith, names),
    places: listText(places),
    neutral: names.place(objective.ask?.neutral),
  })
}

function holdingText({ by, needs, places }: Holding, names: Names): string {
  return t(`collect.needs-${typeof needs === 'number' ? 'some' : needs}`, {
    least: needs,
    places: listText(places.map((id) => names.place(id))),
    holder: t(`collect.holder-${by}`),
  })
}

/** The wars that an objective depends on. */
export function warConditionsText({ atWarWithAny, atPeaceWith }: Objective, names: Names): string {
  return dotted(
    atWarWithAny && t('collect.lacks-war', { war: anyOf(atWarWithAny, names) }),
    atPeaceWith && t('collect.lacks-peace', { peace: anyOf(atPeaceWith, names) }),
  )
}

/** All else that an objective needs. */
export function ownConditionsText(objective: Objective, names: Names): string {
  const { reward, holdings, ask } = objective
  if (reward === 'free-units') return t('collect.freeUnits')
  return dotted(
    ...holdings.map((holding) => holdingText(holding, names)),
    ask && questionOf(objective),
    reward === 'once' && t('collect.once'),
  )
}

export function conditionsText(objective: Objective, names: Names): string {
  return dotted(ownConditionsText(objective, names), warConditionsText(objective, names))
}
