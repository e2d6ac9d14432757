import { convoyZonesOf } from '@/core/economy/convoys'
import { deliveryValue, incomeOf } from '@/core/economy/income'
import type { Player, State } from '@/core/model/state'
import type { RuleId } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import { dotted, namesIn } from '@/text/sentences/names'
import { conditionsText, objectiveTitle } from '@/text/sentences/objectives'
import {
  amountsIn,
  means,
  mentions,
  placeIn,
  playersIn,
  type Case,
  type Question,
  type Worked,
} from './question'

export function incomeText(state: State, player: Player, part: 'total' | 'fromObjectives'): string {
  return t(part === 'total' ? 'worked.collects' : 'worked.fromObjectives', {
    player: namesIn(state).player(player.id),
    amount: moneyText(state.rules, incomeOf(state, player)[part]),
  })
}

export function zoneIn(question: Question): number | undefined {
  return amountsIn(question).find(({ before }) => means(before, 'zone'))?.value
}

function income(question: Question): Worked | undefined {
  const { state, names } = question
  const [place, [player]] = [placeIn(question), playersIn(question)]
  if (state.rules.treasury?.income !== 'places') return undefined
  if (place) {
    const amount = moneyText(state.rules, place.value)
    return { answer: t('worked.pays', { name: names.place(place.id), amount }) }
  }
  const asksHowMuch = mentions(question, 'cost', 'how-many') || question.terms.length <= 3
  return player && asksHowMuch ? { answer: incomeText(state, player, 'total') } : undefined
}

/** Those that the question names by title or by a place, or else all of a power's. */
function objectives(question: Question): Worked | undefined {
  const { state, names, terms, stemsOf } = question
  const [place, [player]] = [placeIn(question), playersIn(question)]
  const asked = terms.flatMap((term) => (means(term, 'filler', 'power') ? [] : term.stems))
  const all = (state.rules.objectives ?? []).map((objective) => {
    const inTitle = stemsOf(objectiveTitle(objective.id)).filter(
      (stem) => stem.length > 2 && asked.includes(stem),
    )
    const needsPlace = objective.holdings.some(({ places }) => place && places.includes(place.id))
    return {
      objective,
      fit: inTitle.length + Number(needsPlace),
      isOwn: objective.player === player?.id,
    }
  })
  const own = all.filter(({ isOwn }) => isOwn)
  const fitting = (own.some(({ fit }) => fit > 0) ? own : all).filter(({ fit }) => fit > 0)
  const rank = ({ fit, objective }: (typeof all)[number]): number =>
    fit + 1 / (2 + objective.holdings.flatMap(({ places }) => places).length)
  const [first, ...others] = (
    fitting.length > 0 ? fitting.sort((a, b) => rank(b) - rank(a)) : own
  ).map(({ objective }) => ({
    answer: t('worked.pays', {
      name: dotted(names.player(objective.player), objectiveTitle(objective.id)),
      amount: moneyText(state.rules, objective.amount),
    }),
    conditions: conditionsText(objective, names),
  }))
  if (!first) return undefined
  const whole = ({ answer, conditions }: typeof first): string => `${answer}\n${conditions}`
  if (fitting.length > 0)
    return { answer: first.answer, lines: [first.conditions, ...others.map(whole)] }
  return (
    player && {
      answer: incomeText(state, player, 'fromObjectives'),
      list: names.player(player.id),
    }
  )
}

function convoyZone(question: Question): Worked | undefined {
  const { state, names } = question
  const zone = zoneIn(question)
  const seaZone = state.rules.board?.seaZones.find(({ id }) => id === zone)
  if (!seaZone) return undefined
  if (!seaZone.convoy) return { answer: t('worked.noConvoy', { zone }) }
  const [answer, ...lines] = [...new Set([...playersIn(question), ...state.players])].flatMap(
    ({ id }) => {
      const cap = convoyZonesOf(state, id).find((each) => each.zone === zone)?.cap
      return cap
        ? t('worked.convoyCap', {
            zone,
            player: names.player(id),
            amount: moneyText(state.rules, cap),
          })
        : []
    },
  )
  return answer ? { answer, lines } : undefined
}

function resource(question: Question): Worked | undefined {
  const place = placeIn(question)
  const [steps, value = place?.value] = amountsIn(question).map((each) => each.value)
  if (!steps || value === undefined) return undefined
  const amount = moneyText(question.state.rules, deliveryValue(steps, { value }))
  return { answer: t('worked.resource', { steps, value, amount }) }
}

export const INCOME_CASES: Partial<Record<RuleId, Case[]>> = {
  income: [income],
  objectives: [objectives],
  convoys: [convoyZone],
  resources: [resource],
}
