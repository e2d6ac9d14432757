import { incomeOf } from '@/core/economy/income'
import { victoryCityTarget } from '@/core/endings/endings'
import type { Effect, EffectOf } from '@/core/model/effect'
import { findById } from '@/core/model/lists'
import { buildingIn, sidesOf, tallied, type Building, type State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import type { BuildingKind, RuleId } from '@/core/model/vocabulary'
import { victoryCitiesOf } from '@/core/places/ownership'
import { resultOf } from '@/core/readings/score-sheet'
import { t } from '../i18n'
import { changeText, moneyText, signedText } from './amounts'
import { dotted, namesIn, type Names } from './names'
import { buildingWords, factsText, outlookText, statusWords, type StatusWords } from './places'
import { alike, lotsText, unitText } from './units'

export interface Consequence {
  topic: BuildingKind | 'money' | 'income' | 'place' | 'units' | 'loss' | 'score' | 'victory'
  title: string
  detail?: string
  status?: StatusWords
  rule: RuleId
}

interface Change {
  before: State
  after: State
  names: Names
}

interface Move {
  id: Id
  name: string
  from: number
  to: number
}

/** What some effects do, for the preview and the log alike. */
export function consequencesOf(
  effects: readonly Effect[],
  before: State,
  after: State,
): Consequence[] {
  const change = { before, after, names: namesIn(after) }
  return [
    ...effects.flatMap((effect) => direct(effect, change) ?? []),
    ...production(effects, change),
    ...knockOn(change),
    ...effects.flatMap((effect) => (effect.kind === 'victory' ? victory(effect, change) : [])),
  ]
}

/** Undefined for effects that the headline or a knock-on line already tells. */
function direct(effect: Effect, change: Change): Consequence | undefined {
  const { before, after, names } = change
  const { rule } = effect
  switch (effect.kind) {
    case 'money':
      return money(effect, change)
    case 'damage':
      return damage(effect, change)
    case 'built':
    case 'building-removed': {
      const key = rule === 'building' ? 'built' : effect.kind === 'built' ? 'added' : 'removed'
      const detail = rule === 'building' ? t('effects.builtDetail') : undefined
      return {
        topic: effect.building,
        title: t(`effects.${key}`, buildingWords(effect.building)),
        detail,
        rule,
      }
    }
    case 'owner':
      if (rule === 'capture') return undefined
      return {
        topic: 'place',
        title: t(`effects.owner-${rule}`, { player: names.player(effect.to) }),
        rule,
      }
    case 'place-added':
    case 'place-described': {
      const facts = effect.kind === 'place-added' ? effect.place : effect.facts
      return {
        topic: 'place',
        title: names.of(facts.name),
        detail: factsText(after.rules, facts),
        rule,
      }
    }
    case 'tally': {
      const { owner, unit, loss, count } = effect.tally
      const values = { player: names.player(owner), unit: unitText(unit) }
      const detail = t(`effects.tally-${loss}`, {
        change: changeText(tallied(before, effect.tally), count),
      })
      return { topic: 'loss', title: t('score.blockOf', values), detail, rule }
    }
    default:
      return undefined
  }
}

function money({ from, to, amount, reason, rule }: EffectOf<'money'>, change: Change): Consequence {
  const treasury = (state: State, id: Id): number => findById(state.players, id)?.treasury ?? 0
  const moves = [from, to].flatMap((id) =>
    id
      ? `${change.names.player(id)} ${changeText(treasury(change.before, id), treasury(change.after, id))}`
      : [],
  )
  const key = reason === 'loot' ? 'loots' : to ? 'receives' : 'pays'
  const title = t(`effects.${key}`, { amount: moneyText(change.after.rules, amount) })
  return { topic: 'money', title, detail: moves.join(', '), rule }
}

function damage(effect: EffectOf<'damage'>, { before, after }: Change): Consequence | undefined {
  const find = (state: State): Building | undefined => {
    const place = findById(state.places, effect.place)
    return place && buildingIn(place, effect.building)
  }
  const rules = after.rules.buildings
  const building = find(after)
  if (!rules || !building) return undefined
  const change = changeText(find(before)?.damage ?? 0, building.damage)
  return {
    topic: effect.building,
    title: t('effects.damage', { ...buildingWords(effect.building), change }),
    status: statusWords(rules, building),
    detail: outlookText(after.rules, building),
    rule: effect.rule,
  }
}

function production(effects: readonly Effect[], { after, names }: Change): Consequence[] {
  return alike(effects.filter((effect) => effect.kind === 'produced')).map((group) => ({
    topic: 'units',
    title: lotsText(group),
    detail: dotted(
      names.place(group[0].place),
      moneyText(after.rules, group[0].cost * group.length),
    ),
    rule: group[0].rule,
  }))
}

/** Income, victory cities and the score are worked out, so no effect states them. */
function knockOn(change: Change): Consequence[] {
  const { before, after, names } = change
  const sides = sidesOf(after).map((id) => ({ id, name: names.side(id).side }))
  const players = after.players.map(({ id }) => ({ id, name: names.player(id) }))
  const moved = (parties: typeof sides, measure: (state: State, id: Id) => number): Move[] =>
    parties
      .map(({ id, name }) => ({ id, name, from: measure(before, id), to: measure(after, id) }))
      .filter(({ from, to }) => from !== to)
      .sort((a, b) => b.to - b.from - (a.to - a.from))

  const measures = [
    { topic: 'income', rule: 'income', moves: moved(players, income) },
    {
      topic: 'victory',
      rule: 'ending',
      moves: moved(sides, (s, id) => victoryCitiesOf(s, id).length),
    },
    { topic: 'score', rule: 'verdict', moves: moved(sides, score) },
  ] as const
  return measures.flatMap(({ topic, rule, moves }) => {
    const [first] = moves
    if (!first) return []
    const target = topic === 'victory' && victoryCityTarget(after.rules, first.id)
    const title = t(`effects.${topic}`, { change: signedText(first.to - first.from) })
    const each = moves.map(({ name, from, to }) => `${name} ${changeText(from, to)}`).join(', ')
    return { topic, rule, title, detail: dotted(each, !!target && t('effects.target', { target })) }
  })
}

function income(state: State, id: Id): number {
  const player = findById(state.players, id)
  return player ? incomeOf(state, player).total : 0
}

function score(state: State, side: Id): number {
  return resultOf(state).sheet?.scores.find((each) => each.side === side)?.total ?? 0
}

function victory({ victory, rule }: EffectOf<'victory'>, { names }: Change): Consequence {
  if (!victory) return { topic: 'victory', title: t('effects.victoryGone'), rule }
  const title = t('verdict.winsOutright', names.side(victory.side))
  return { topic: 'victory', title, detail: t(`verdict.by-${victory.by}`), rule }
}
