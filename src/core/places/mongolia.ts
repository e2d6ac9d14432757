import { sideOf, type Place, type State } from '../model/state'
import type { Id } from '../model/values'
import { neutralityOf } from './ownership'

export const MONGOLIA: readonly Id[] = [
  'buyant-uhaa',
  'central-mongolia',
  'dzavhan',
  'olgiy',
  'tsagaan-olom',
  'ulaanbaatar',
]

export type MongoliaReminder = 'turns-soviet' | 'pact-ends' | 'turns-pro-axis' | 'stays-neutral'

function isMongolian({ id }: Place): boolean {
  return MONGOLIA.includes(id)
}

function bordersMongolia({ geography }: Place): boolean {
  return !!geography?.neighbours.some((id) => MONGOLIA.includes(id))
}

function isAllied(state: State, player: Id | null): boolean {
  return player !== null && sideOf(state, player) === sideOf(state, 'ussr')
}

/** Who turned the strict neutrals. An owner proves no attack in Mongolia, which can join in peace. */
export function neutralsAttacker({ firstToAttackNeutral, places, rules }: State): Id | null {
  if (rules.board?.neutralsStandAlone) return null
  const held = places.find(
    (place) => place.owner && place.geography?.neutrality?.kind === 'strict' && !isMongolian(place),
  )
  return firstToAttackNeutral ?? held?.owner ?? null
}

/** The parts that nobody holds, unless a Soviet attack has turned them pro-Axis. */
function neutralParts(state: State): Place[] {
  const parts = state.places.filter(isMongolian)
  const first = state.firstToAttackNeutral
  const isProAxis =
    isAllied(state, first) && parts.some(({ owner }) => owner && [owner, first].includes('ussr'))
  return isProAxis ? [] : parts.filter(neutralityOf)
}

/** Whether Mongolia stays out when this attack on a strict neutral leaves the others pro-Axis. */
export function mongoliaStaysOut(state: State, captor: Id, target: Place): boolean {
  return (
    isAllied(state, neutralsAttacker(state) ?? captor) &&
    !(captor === 'ussr' && isMongolian(target)) &&
    neutralParts(state).some(({ id }) => id !== target.id)
  )
}

/** What some captures mean for the part of Mongolia that they leave neutral. */
export function mongoliaReminder(
  state: State,
  captor: Id,
  taken: readonly Place[],
): MongoliaReminder | null {
  if (neutralParts(state).every((part) => taken.some(({ id }) => id === part.id))) return null
  // After an Axis attack on a strict neutral, the Allies enter Mongolia in peace.
  const isUnwelcome = isAllied(state, captor) && isAllied(state, neutralsAttacker(state) ?? captor)
  if (isUnwelcome && taken.some((place) => isMongolian(place) && !place.owner))
    return captor === 'ussr' ? 'turns-pro-axis' : 'stays-neutral'
  const takenFrom = (player: Id): Place[] => taken.filter(({ owner }) => owner === player)
  if (captor === 'japan' && takenFrom('ussr').some(bordersMongolia)) return 'turns-soviet'
  const endsPact = takenFrom('japan').some(
    (place) => place.id === 'korea' || bordersMongolia(place),
  )
  return captor === 'ussr' && endsPact ? 'pact-ends' : null
}
