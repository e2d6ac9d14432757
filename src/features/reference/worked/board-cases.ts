import { victoryCityTarget } from '@/core/endings/endings'
import { findById } from '@/core/model/lists'
import { sidesOf, type State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import type { RuleId } from '@/core/model/vocabulary'
import { isVictoryCity, victoryCitiesOf } from '@/core/places/ownership'
import { KAMIKAZE, PASSAGES } from '@/core/rulesets/board-facts'
import { t } from '@/text/i18n'
import { listText, namesIn } from '@/text/sentences/names'
import { declarationText } from '../cards/card-figures'
import { zoneIn } from './income-cases'
import {
  mentions,
  named,
  placeIn,
  playersIn,
  type Case,
  type Question,
  type Worked,
} from './question'

/** Nothing where the side has no such target. */
export function victoryCitiesText(state: State, side: Id): string | undefined {
  const target = victoryCityTarget(state.rules, side)
  const held = victoryCitiesOf(state, side).length
  return target
    ? t('worked.victoryCities', { ...namesIn(state).side(side), held, target })
    : undefined
}

function target(question: Question): Worked | undefined {
  const { state, names } = question
  const [side] = named(question, sidesOf(state), (id) => `side.${id}`)
  const count = side && victoryCityTarget(state.rules, side)
  if (!count || !mentions(question, 'how-many', 'victory-city', 'win')) return undefined
  return { answer: t('worked.needs', { ...names.side(side), target: count }) }
}

function victoryCity(question: Question): Worked | undefined {
  const { state, names } = question
  const place = placeIn(question)
  if (!place || !state.rules.board || !mentions(question, 'victory-city')) return undefined
  const about = { place: names.place(place.id) }
  if (!isVictoryCity(place)) return { answer: t('worked.noVictoryCity', about) }
  return {
    answer: t('worked.victoryCity', about),
    lines: [t('worked.heldBy', { ...about, player: names.player(place.owner) })],
  }
}

/** Only the powers that have to wait. The card's own lines answer for the others. */
function declaring(question: Question): Worked | undefined {
  const [player, enemy, third] = playersIn(question)
  if (!player || third) return undefined
  const waits = question.state.rules.wars?.declarations ?? []
  const wait = waits.find((each) => each.player === player.id)
  const name = question.names.player(player.id)
  // China's limit is one of range, not of time.
  if (player.id === 'china') return undefined
  if (!wait) {
    // The question may be about the other one, as in "can Japan be attacked by the US".
    const other = waits.find((each) => each.player === enemy?.id)
    return {
      answer: t('worked.declaresAnyTime', { player: name }),
      detail: other && declarationText(other),
    }
  }
  const isFree = enemy && enemy.side !== player.side && wait.on && !wait.on.includes(enemy.id)
  const from = player.id === 'usa' ? 'worked.declaresLate' : 'worked.declaresFrom'
  const key = isFree ? 'worked.declaresAnyTime' : from
  return { answer: t(key, { player: name, round: wait.fromRound }), detail: declarationText(wait) }
}

function kamikazeZone(question: Question): Worked | undefined {
  const zone = zoneIn(question)
  if (zone === undefined) return undefined
  return {
    answer: t(KAMIKAZE.zones.includes(zone) ? 'worked.kamikaze' : 'worked.noKamikaze', { zone }),
  }
}

function passage(question: Question): Worked | undefined {
  const { state, names } = question
  const place = placeIn(question)
  const [asked = PASSAGES.find(({ places }) => places.some((id) => id === place?.id))] = named(
    question,
    PASSAGES,
    ({ id }) => `passage.${id}`,
  )
  if (!asked || mentions(question, 'plane')) return undefined
  if (asked.id === 'gibraltar' && mentions(question, 'unit.submarine')) {
    const detail = t('reference.submarinesPass')
    return { answer: detail, detail }
  }
  const places = asked.places.flatMap((id) => findById(state.places, id) ?? [])
  return {
    answer: t('worked.passage', {
      passage: t(`reference.passages.${asked.id}`),
      places: listText(places.map(({ id }) => names.place(id))),
    }),
    lines: places.map(
      ({ id, owner }) =>
        !!owner && t('worked.heldBy', { place: names.place(id), player: names.player(owner) }),
    ),
  }
}

export const BOARD_CASES: Partial<Record<RuleId, Case[]>> = {
  ending: [victoryCity, target],
  wars: [declaring],
  kamikaze: [kamikazeZone],
  canals: [passage],
}
