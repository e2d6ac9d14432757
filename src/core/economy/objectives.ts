import type { Holding, Objective } from '../model/board'
import type { Effect } from '../model/effect'
import { findById } from '../model/lists'
import { isSamePower, powerOf } from '../model/powers'
import { atWar, isHeldBySide, type Player, type State } from '../model/state'
import type { Id } from '../model/values'
import { hasLostCapital } from '../powers/capitals'
import { answerTo, settledAnswer } from './questions'

export interface ObjectiveStanding {
  objective: Objective
  /** The first thing that keeps it from paying. */
  lacks: 'claimed' | 'capital' | 'war' | 'peace' | 'places' | 'neutral' | 'answer' | null
  /** The listed places that are not held. */
  missing: Id[]
  amount: number
}

function isHeld(state: State, player: Player, by: Holding['by'], place: Id): boolean {
  return by === 'side'
    ? isHeldBySide(state, place, player.side)
    : isSamePower(state, findById(state.places, place)?.owner ?? null, player.id)
}

function timesMet({ needs, places }: Holding, held: number): number {
  if (needs === 'each') return held
  return Number(held >= (needs === 'all' ? places.length : needs))
}

function standingOf(state: State, player: Player, objective: Objective): ObjectiveStanding {
  const { atWarWithAny, atPeaceWith = [], holdings } = objective
  const fights = (other: Id): boolean => atWar(state, powerOf(state, player).id, other)
  const missing: Id[] = []
  const times = holdings.reduce((product, holding) => {
    const unheld = holding.places.filter((place) => !isHeld(state, player, holding.by, place))
    missing.push(...unheld)
    return product * timesMet(holding, holding.places.length - unheld.length)
  }, 1)

  const faults = [
    ['claimed', state.claimed.includes(objective.id)],
    ['capital', hasLostCapital(state, player)],
    ['war', atWarWithAny !== undefined && !atWarWithAny.some(fights)],
    ['peace', atPeaceWith.some(fights)],
    ['places', times === 0],
    ['neutral', settledAnswer(state, objective) === false],
    ['answer', !answerTo(state, objective)],
  ] as const
  const lacks = faults.find(([, applies]) => applies)?.[0] ?? null
  return { objective, lacks, missing, amount: lacks ? 0 : times * objective.amount }
}

/** Every objective of the player's that pays money, met or not. */
export function objectivesOf(state: State, player: Player): ObjectiveStanding[] {
  return (state.rules.objectives ?? [])
    .filter((objective) => objective.player === player.id && objective.reward !== 'free-units')
    .map((objective) => standingOf(state, player, objective))
}

export function liberationRewards(state: State, place: Id): Effect[] {
  return (state.rules.objectives ?? [])
    .filter(({ id, reward }) => reward === 'free-units' && !state.claimed.includes(id))
    .filter(({ holdings }) => holdings.some(({ places }) => places.includes(place)))
    .map(({ id }) => ({ kind: 'objective-claimed', rule: 'objectives', objective: id }))
}

/** In a game taken over, what pays once and is already held is taken to have been paid. */
export function claimedBefore(opening: State): Id[] {
  return opening.players
    .flatMap((player) => objectivesOf(opening, player))
    .filter(({ objective, missing }) => objective.reward === 'once' && missing.length === 0)
    .map(({ objective }) => objective.id)
}
