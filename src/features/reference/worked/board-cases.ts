import { takesCityTargets, victoryCityTarget } from '@/core/endings/endings'
import { findById } from '@/core/model/lists'
import { sidesOf, type State } from '@/core/model/state'
import type { RuleId } from '@/core/model/vocabulary'
import { isVictoryCity } from '@/core/places/ownership'
import { KAMIKAZE, PASSAGES } from '@/core/rulesets/board-1940/board-facts'
import { listText, t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import { cityTracks } from '@/text/sentences/targets'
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

export function victoryCitiesTexts(state: State): string[] {
  return cityTracks(state).flatMap(({ side, ...track }) =>
    track.target
      ? t(track.label ? 'effects.targetNow' : 'worked.victoryCities', {
          ...namesIn(state).side(side),
          ...track,
        })
      : [],
  )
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
  if (!isVictoryCity(state.rules, place))
    return {
      answer: t(
        takesCityTargets(state.rules) ? 'worked.noVictoryCity' : 'worked.notAVictoryCity',
        about,
      ),
    }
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
  const name = question.names.power(player.id)
  // A levy's limit is one of range, not of time.
  const { production, dormant } = question.state.rules
  if ((production?.levies ?? dormant?.levies)?.some((levy) => levy.player === player.id))
    return undefined
  if (!wait) {
    // The question may be about the other one, as in "can Japan be attacked by the US".
    const other = waits.find((each) => each.player === enemy?.id)
    return {
      answer: t('worked.declaresAnyTime', { player: name }),
      detail: other && declarationText(other, question.state),
    }
  }
  const isFree = enemy && enemy.side !== player.side && wait.on && !wait.on.includes(enemy.id)
  // One that is at peace with everybody declares only as it collects.
  const from = wait.on ? 'worked.declaresFrom' : 'worked.declaresLate'
  const key = isFree ? 'worked.declaresAnyTime' : from
  return {
    answer: t(key, { player: name, round: wait.fromRound }),
    detail: declarationText(wait, question.state),
  }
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
  if ('submarinesPass' in asked && mentions(question, 'unit.submarine')) {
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
