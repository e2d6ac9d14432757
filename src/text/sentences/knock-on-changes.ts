import { objectivesOf } from '@/core/economy/objectives'
import { endingOf, isPastLastRound, victoryCityTarget } from '@/core/endings/endings'
import { findById } from '@/core/model/lists'
import { sidesOf, type State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { RACE_KINDS } from '@/core/model/vocabulary'
import { hasLostCapital } from '@/core/powers/capitals'
import { MEASURES, playerIncome } from '@/core/queries/measures'
import { cityValueOf, raceOf } from '@/core/queries/races'
import { t } from '../i18n'
import { changeText, signedText } from './amounts'
import type { Consequence } from './consequence-types'
import { dotted, namesIn } from './names'
import { objectiveTitle } from './objectives'
import { cityTracks } from './targets'

const { 'victory-cities': victoryCities, 'unit-points': score } = MEASURES

/**
 * Income, objectives, victory cities and the score are worked out, so no effect states them.
 * The `taker` of a place comes first, even where the war that it starts pays the enemy more.
 */
export function knockOn(before: State, after: State, taker: Id | null): Consequence[] {
  if (after === before) return []
  const names = namesIn(after)
  const sides = sidesOf(after).map((id) => ({ id, name: names.side(id).side }))
  const players = after.players.map(({ id }) => ({ id, name: names.player(id) }))
  const measures = [
    { key: 'income', topic: 'income', rule: 'income', parties: players, measure: playerIncome },
    { key: 'victory', topic: 'victory', rule: 'ending', parties: sides, measure: victoryCities },
    { key: 'score', topic: 'score', rule: 'verdict', parties: sides, measure: score },
    ...RACE_KINDS.map(
      (key) =>
        ({
          key,
          topic: 'victory',
          rule: 'ending',
          parties: sides,
          measure: MEASURES[key],
        }) as const,
    ),
  ] as const

  const totals = measures.flatMap(({ key, topic, rule, parties, measure }) => {
    const moves = parties
      .map(({ id, name }) => ({ id, name, from: measure(before, id), to: measure(after, id) }))
      .filter(({ from, to }) => from !== to)
      .sort(
        (a, b) =>
          Number(b.id === taker) - Number(a.id === taker) || b.to - b.from - (a.to - a.from),
      )
    const [first] = moves
    if (!first) return []
    const race = RACE_KINDS.find((kind) => kind === key)
    const target = race
      ? raceOf(after, race)?.target
      : key === 'victory' && victoryCityTarget(after.rules, first.id)
    // One figure speaks for the taker of a place, or for the only one whom it changes.
    const isShared = !taker && moves.length > 1
    const title = t(`effects.${key}`, {
      change: isShared ? '' : signedText(first.to - first.from),
    }).trim()
    const each = moves.map(({ name, from, to }) => `${name} ${changeText(from, to)}`).join(', ')
    const toWin = !!target && t('effects.targetOf', { target, side: first.name })
    return {
      topic,
      rule,
      title,
      detail: dotted(each, toWin, ...(key === 'victory' ? targetMoves(before, after) : [])),
    }
  })
  return [...capitalChanges(before, after), ...totals, ...objectiveChanges(before, after)]
}

function targetMoves(before: State, after: State): string[] {
  const earlier = cityTracks(before)
  return cityTracks(after)
    .filter(({ id, label, held }) => label && held !== findById(earlier, id)?.held)
    .map(({ side, label, held, target }) =>
      t('effects.targetNow', { ...namesIn(after).side(side), label, held, target }),
    )
}

export function capitalChanges(before: State, after: State): Consequence[] {
  return after.players
    .filter((player) => hasLostCapital(before, player) !== hasLostCapital(after, player))
    .map((player) => {
      const key = hasLostCapital(after, player) ? 'capitalLost' : 'capitalFreed'
      const values = { player: namesIn(after).player(player.id) }
      return {
        topic: 'place',
        title: t(`effects.${key}`, values),
        detail: t(`effects.${key}Detail`),
        rule: 'capitals',
      }
    })
}

/** Cities that change hands after the last turn have been added up for the last time. */
export function closedTotals(before: State, after: State): Consequence[] {
  const isTooLate =
    !!endingOf(after.rules, 'running-total') &&
    isPastLastRound(before) &&
    sidesOf(after).some((side) => cityValueOf(before, side) !== cityValueOf(after, side))
  const words = { title: t('effects.totalStays'), detail: t('effects.totalStaysDetail') }
  return isTooLate ? [{ topic: 'victory', rule: 'ending', ...words }] : []
}

function objectiveChanges(before: State, after: State): Consequence[] {
  const changes = after.players.flatMap((player) => {
    const earlier = objectivesOf(before, player)
    return objectivesOf(after, player).flatMap(({ objective, amount }, index) => {
      const change = amount - (earlier[index]?.amount ?? 0)
      const values = {
        player: namesIn(after).player(player.id),
        title: objectiveTitle(objective.id),
      }
      return change ? t('effects.objective', { ...values, change: signedText(change) }) : []
    })
  })
  if (changes.length === 0) return []
  return [
    {
      topic: 'objective',
      rule: 'objectives',
      title: t('effects.objectives'),
      detail: dotted(...changes),
    },
  ]
}
