import { incomeOf } from '../economy/income'
import { applyAll } from '../model/apply'
import type { Effect, EffectOf } from '../model/effect'
import { findById, sum } from '../model/lists'
import { economiesOf, isSamePower } from '../model/powers'
import type { Tally } from '../model/result'
import { sideOf, tallied, type Place, type Player, type State } from '../model/state'
import type { Id } from '../model/values'
import { stateAfter } from './course'
import type { Step } from './entry'
import type { Ledger } from './ledger'
import { fromTop } from './stack'

/** What the whole table has seen of the turn being played. Purchases are in `latestTurn`. */
export interface TurnSoFar {
  taken: Place[]
  loot: number
  /** What the places taken and lost do to the income, objectives included. */
  incomeChange: number
  lost: Place[]
  bombed: Id[]
  built: EffectOf<'built' | 'building-changed'>[]
  spentOnBuilding: number
  repaired: Id[]
  spentOnRepairs: number
  spentOnResearch: number
  technologies: Id[]
  fromResources: number
  /** The blocks eliminated in this turn, each counted from its start. */
  eliminated: Tally[]
}

function beginsTurn({ effects }: Step): boolean {
  return effects.some(({ kind }) => kind === 'turn-began')
}

/** The table as the turn began, and the steps since, oldest first. */
function sinceTurnBegan({ opening, course }: Ledger): [State, Step[]] {
  const steps: Step[] = []
  let node = course
  for (; node && !beginsTurn(node.top.step); node = node.rest) steps.unshift(node.top.step)
  return [stateAfter(opening, node), steps]
}

function placesIn(effects: readonly Effect[], kind: 'owner' | 'damage'): Id[] {
  return [...new Set(effects.flatMap((effect) => (effect.kind === kind ? effect.place : [])))]
}

function paid(effects: readonly Effect[], reason: EffectOf<'money'>['reason']): number {
  return sum(effects, (each) => (each.kind === 'money' && each.reason === reason ? each.amount : 0))
}

function earned(state: State, player: Player): number {
  return sum(economiesOf(state, player), (economy) => {
    const { fromPlaces, fromObjectives } = incomeOf(state, economy)
    return fromPlaces + fromObjectives
  })
}

/** A war that is declared between two captures changes the income too, and is left out. */
function earnedByPlaces(start: State, steps: readonly Step[], player: Player): number {
  let [before, total] = [start, 0]
  for (const { effects } of steps) {
    const after = applyAll(before, effects)
    if (effects.some(({ kind }) => kind === 'owner'))
      total += earned(after, player) - earned(before, player)
    before = after
  }
  return total
}

export function turnSoFar(ledger: Ledger, player: Player): TurnSoFar {
  const { state } = ledger
  const [start, steps] = sinceTurnBegan(ledger)
  const isOwn = (id: Id | null): boolean => isSamePower(state, id, player.id)
  const effectsOf = (...kinds: Step['action']['kind'][]): Effect[] =>
    steps
      .filter(({ action }) => 'actor' in action && isOwn(action.actor))
      .flatMap(({ action, effects }) => (kinds.includes(action.kind) ? effects : []))
  const [building, repairing, research] = [
    effectsOf('build', 'upgrade'),
    effectsOf('repair'),
    effectsOf('research'),
  ]
  const heldAtStart = new Set(start.places.flatMap(({ id, owner }) => (isOwn(owner) ? id : [])))

  return {
    taken: placesIn(
      effectsOf('capture', 'capture-several').filter(({ rule }) => rule !== 'capitals'),
      'owner',
    )
      .flatMap((id) => findById(state.places, id) ?? [])
      .filter(({ owner }) => sideOf(state, owner) === player.side),
    loot: sum(economiesOf(state, player), ({ latestTurn }) => latestTurn.loot),
    incomeChange: earnedByPlaces(start, steps, player),
    lost: state.places.filter(({ id, owner }) => heldAtStart.has(id) && !isOwn(owner)),
    bombed: placesIn(effectsOf('raid'), 'damage'),
    built: building.filter(
      (effect) => effect.kind === 'built' || effect.kind === 'building-changed',
    ),
    spentOnBuilding: paid(building, 'building'),
    repaired: placesIn(repairing, 'damage'),
    spentOnRepairs: paid(repairing, 'repair'),
    spentOnResearch: paid(research, 'research'),
    technologies: research.flatMap((effect) =>
      effect.kind === 'technology' ? effect.technology : [],
    ),
    fromResources: player.latestTurn.fromResources,
    eliminated: state.tallies
      .map((tally) => ({ ...tally, count: tally.count - tallied(start, tally) }))
      .filter(({ loss, count }) => loss === 'destroyed' && count > 0),
  }
}

/** The step that ended the latest turn of that player's power. */
export function lastEndOfTurn({ course, state }: Ledger, player: Id): Step | undefined {
  for (const { step } of fromTop(course))
    if (step.action.kind === 'end-turn' && isSamePower(state, step.action.actor, player))
      return step
  return undefined
}

/** What convoys cost the economy as its last turn ended. */
export function lastConvoyLoss(ledger: Ledger, economy: Id): number {
  const effects = lastEndOfTurn(ledger, economy)?.effects ?? []
  return paid(
    effects.filter((each) => each.kind === 'money' && each.from === economy),
    'convoy',
  )
}
