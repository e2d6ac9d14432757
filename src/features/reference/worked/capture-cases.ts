import { capture } from '@/core/actions/capture'
import { looting } from '@/core/economy/treasury'
import { applyAll } from '@/core/model/apply'
import { buildingType } from '@/core/model/buildings'
import { findById } from '@/core/model/lists'
import { playerToPlay, sideOf, type Place, type Player } from '@/core/model/state'
import type { RuleId } from '@/core/model/vocabulary'
import { MONGOLIA } from '@/core/places/mongolia'
import { isFriendly, neutralityOf, ownerAfterCapture } from '@/core/places/ownership'
import { governedFrom } from '@/core/powers/capitals'
import { NEUTRAL_ARMIES } from '@/core/rulesets/board-1940/board-facts'
import { powersAtWar } from '@/core/wars/wars'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import { consequencesOf } from '@/text/sentences/consequences'
import { dotted } from '@/text/sentences/names'
import { neutralityText } from '@/text/sentences/places'
import { INDUSTRY_IDEA } from '../search/game-words'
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

/** Whoever is named, or else is to play, or else is at war with its owner, of those who could take the place. */
function captorOf(question: Question, place: Place): Player | undefined {
  const { state } = question
  const named = playersIn(question)
  const askers = [...named, playerToPlay(state)]
  const isTakenAlready = place.owner !== place.originalOwner && place.owner === askers[0]?.id
  if (isTakenAlready) return undefined
  // A power that is named takes the place or loses it. Nobody else stands in for it.
  const isCaptorNamed = named.some(({ id }) => id !== place.owner)
  const enemies = state.players.filter(
    ({ id }) => place.owner && powersAtWar(state, id, place.owner),
  )
  return (isCaptorNamed ? named : [...askers, ...enemies, ...state.players]).find(
    (each) => each && !isFriendly(state, place, each),
  )
}

function goesToText({ state, names }: Question, place: Place, captor: Player): string {
  const player = names.player(ownerAfterCapture(state, place, captor))
  // "France goes to France" would say nothing, so the city stands for its territory.
  const name = names.place(place.id) === player ? place.geography?.city : undefined
  return t('worked.goesTo', { place: name ?? names.place(place.id), player })
}

/** The capture as the game would record it now. */
function taking(question: Question): Worked | undefined {
  const { state, names } = question
  const place = placeIn(question, mentions(question, 'capture'))
  const captor = place && captorOf(question, place)
  if (!place || !captor) return undefined
  const { effects, objections } = capture(state, {
    kind: 'capture',
    actor: captor.id,
    place: place.id,
  })
  if (objections.length > 0) return undefined
  const after = applyAll(state, effects)
  const loot = effects.find((effect) => effect.kind === 'money')
  const cash = [loot?.from, loot?.to].flatMap((id) => {
    const [player, then] = [findById(state.players, id), findById(after.players, id)]
    return player && then ? { player, from: player.treasury, to: then.treasury } : []
  })
  const lines = consequencesOf(effects, state, after)
    .filter(({ topic, rule }) => topic !== 'money' && !(topic === 'place' && rule === 'liberation'))
    .map(({ topic, title, status, detail }) =>
      topic === 'objective' ? detail : dotted(title, status?.text),
    )
  const isSupposed = ![...playersIn(question), playerToPlay(state)].includes(captor)
  const supposing = isSupposed && t('worked.ifTaken', { player: names.player(captor.id) })
  const goesTo = goesToText(question, place, captor)
  if (!loot) return { answer: goesTo, lines: [supposing, ...lines] }
  const amount = moneyText(state.rules, loot.amount)
  return {
    answer: t('worked.loots', { player: names.player(captor.id), amount }),
    lines: [supposing, goesTo, ...lines],
    cash,
  }
}

function fallOfCapital(question: Question): Worked | undefined {
  const place = placeIn(question, mentions(question, 'capture'))
  return place && governedFrom(question.state.rules, place.id) === place.owner
    ? taking(question)
    : undefined
}

function nothingToLoot(question: Question): Worked | undefined {
  const place = placeIn(question)
  const { rules } = question.state
  if (
    !place ||
    governedFrom(rules, place.id) ||
    place.buildings.some(({ kind }) => buildingType(rules.buildings, kind).isLooted)
  )
    return undefined
  return {
    answer: t(rules.capitals ? 'worked.noCapital' : 'worked.noLoot', {
      place: question.names.place(place.id),
    }),
  }
}

// prettier-ignore
const NOT_CASH = ['named-unit', 'unit', 'land-unit', 'plane', 'ship', 'block', 'step', INDUSTRY_IDEA, 'facility', 'settlement', 'territory', 'damage', 'turn']

/** "They only have 4" */
function lootFromCash(question: Question): Worked | undefined {
  const { rules, players } = question.state
  const [anyone] = players
  // The limit itself may be quoted too, as in "do I get 10 if he has 4".
  const amounts = amountsIn(question).filter(({ after }) => !means(after, ...NOT_CASH))
  const cash = amounts.find(({ value }) => value !== rules.buildings?.capture?.lootLimit)?.value
  if (cash === undefined || !anyone || !rules.buildings?.capture) return undefined
  const loot = looting(rules.buildings.capture.lootLimit, anyone.id, { ...anyone, treasury: cash })
  if (loot.kind !== 'money') return undefined
  return {
    answer: t('worked.youLoot', {
      cash: moneyText(rules, cash),
      amount: moneyText(rules, loot.amount),
    }),
  }
}

function liberation(question: Question): Worked | undefined {
  const { state } = question
  const place = placeIn(question, true)
  const first = findById(state.players, place?.originalOwner)
  const [asker] = playersIn(question)
  if (!place || !first || (asker && asker.side !== sideOf(state, first.id))) return undefined
  return { answer: goesToText(question, place, asker ?? first) }
}

function neutral(question: Question): Worked | undefined {
  const place = placeIn(question)
  if (!place?.geography?.neutrality || MONGOLIA.includes(place.id)) return undefined
  const about = { place: question.names.place(place.id) }
  const neutrality = neutralityOf(place)
  if (!neutrality)
    return { answer: t('worked.heldBy', { ...about, player: question.names.player(place.owner) }) }
  const army = t('worked.neutralArmy', { count: NEUTRAL_ARMIES[place.id] ?? 0 })
  return {
    answer: t('worked.neutral', { ...about, kind: neutralityText(place) }),
    lines: [neutrality.kind !== 'impassable' && army],
  }
}

export const CAPTURE_CASES: Partial<Record<RuleId, Case[]>> = {
  loot: [nothingToLoot, lootFromCash, taking],
  capture: [taking],
  capitals: [fallOfCapital],
  liberation: [liberation],
  neutrals: [neutral],
}
