import type { Action } from '../actions/action'
import type { Step } from '../ledger/entry'
import type { Effect } from '../model/effect'
import type { Result, ScoreLine, Tally } from '../model/result'
import { made, named, removed, used, usedOnce, type Mention } from './mention'
import { inArmy, inPlace, inRules, inUnits } from './setup-mentions'

// The ids in a step. Only effects make and remove things; an action just names them.

/** These keys mean the same wherever they are. */
function inCommonKeys(part: object): Mention[] {
  const under = (key: string): string | undefined => {
    const value: unknown = Reflect.get(part, key)
    return typeof value === 'string' ? value : undefined
  }
  return [
    ...used('player', [under('actor'), under('player')]),
    ...used('side', [under('side')]),
    ...used('place', [under('place')]),
    ...used('building-type', [under('building'), under('into')]),
    ...used('technology', [under('technology'), under('won')]),
    ...used('target', [under('target')]),
    ...used('army', [under('army')]),
    ...used('objective', [under('objective')]),
    ...used('bonus', [under('bonus')]),
  ]
}

function inTally({ owner, by, unit }: Pick<Tally, 'owner' | 'by' | 'unit'>): Mention[] {
  return [...used('player', [owner]), ...used('side', [by]), ...used('unit-type', [unit])]
}

function inScoreLine(line: ScoreLine): Mention[] {
  if (line.kind === 'blocks') return inTally(line)
  if (line.kind === 'bonus') return [...inCommonKeys(line), ...used('bonus', [line.id])]
  if (line.kind !== 'unit') return inCommonKeys(line)
  return [...inCommonKeys(line), ...used('unit', [line.unit]), ...used('side', [line.condition.by])]
}

function inResult({ winner, victory, sheet, races = [] }: Result): Mention[] {
  return [
    ...used('side', [winner, victory?.side, sheet?.verdict.leader, sheet?.verdict.winner]),
    ...[...(sheet ? [sheet] : []), ...races].flatMap(({ scores }) => {
      const sides = scores.map(({ side }) => side)
      return [
        ...usedOnce('side', sides),
        ...scores.flatMap(({ lines }) => lines.flatMap(inScoreLine)),
      ]
    }),
  ]
}

function inEffect(effect: Effect): Mention[] {
  switch (effect.kind) {
    case 'money':
      return used('player', [effect.from, effect.to])
    case 'owner':
      return used('player', [effect.to])
    case 'war':
      return usedOnce('player', effect.between)
    case 'produced':
      return used('unit-type', [effect.unit])
    case 'place-added':
      return [...made('place', [effect.place.id]), ...inPlace(effect.place)]
    case 'place-described':
      return inPlace({ id: effect.place, ...effect.facts })
    case 'player-renamed':
      return named('player', effect.player, effect.name)
    case 'points-added':
      return used('side', [effect.added.side])
    case 'claim':
      return [
        ...inCommonKeys(effect.claim ?? {}),
        ...usedOnce('player', effect.claim?.outlasted ?? []),
      ]
    case 'victory':
      return inCommonKeys(effect.victory ?? {})
    case 'tally':
      return inTally(effect.tally)
    case 'army-fielded':
      return inArmy(effect.army)
    case 'army-removed':
      return removed('army', [effect.army])
    case 'units-replaced':
      return [...removed('unit', effect.replaced), ...inUnits(effect.units)]
    case 'bonus-added':
      return [...made('bonus', [effect.bonus.id]), ...used('side', [effect.bonus.side])]
    case 'bonus-removed':
      return removed('bonus', [effect.bonus])
    case 'rules-changed':
      return inRules(effect.sections, usedOnce)
    case 'finished':
      return inResult(effect.result)
    default:
      return []
  }
}

function inAction(action: Action): Mention[] {
  switch (action.kind) {
    case 'buy':
      return action.order.flatMap(({ unit, place }) => [
        ...used('unit-type', [unit]),
        ...used('place', [place]),
      ])
    case 'move-order':
      return action.moves.flatMap(({ unit, from, to }) => [
        ...used('unit-type', [unit]),
        ...used('place', [from, to]),
      ])
    case 'capture-several':
      return usedOnce('place', action.places)
    case 'raid':
      return action.strikes.flatMap(inCommonKeys)
    case 'repair':
      return action.jobs.flatMap(inCommonKeys)
    case 'end-turn':
      // Its answers are left out: the rules pass over one for an objective that the game lacks.
      return [
        ...used('player', action.wars?.map((war) => war.with) ?? []),
        ...(action.partners ?? []).flatMap(inCommonKeys),
      ]
    case 'set-wars':
      return used(
        'player',
        action.wars.map((war) => war.with),
      )
    case 'research':
      return (action.partners ?? []).flatMap(inCommonKeys)
    case 'settle-initiative':
      return action.by.kind === 'entered'
        ? used('player', [action.by.winner])
        : action.by.throws.flat().flatMap(inCommonKeys)
    case 'lose-block':
      return inTally(action)
    case 'count-blocks':
      return action.counts.flatMap(inTally)
    case 'mark-unit':
    case 'quick-score':
      return [...used('unit', [action.unit]), ...used('side', [action.by])]
    case 'count-losses':
      return [...used('unit', [action.unit]), ...used('side', [action.condition.by])]
    case 'add-unit':
    case 'edit-unit':
    case 'remove-unit':
    case 'split-squad':
    case 'declare-squadron':
    case 'abandon-vehicle':
    case 'separate-unit':
      return used('unit', [action.unit])
    case 'combine-squads':
    case 'join-squadron':
      return usedOnce('unit', action.units)
    case 'add-bonus':
      return [...used('bonus', [action.bonus.id]), ...used('side', [action.bonus.side])]
    case 'set-number':
      return inCommonKeys(action.target)
    case 'add-place':
      return [...used('place', [action.place.id]), ...inPlace(action.place)]
    case 'edit-place':
      return inPlace({ id: action.place, ...action.changes })
    case 'finish':
      return used('side', [action.concededTo])
    default:
      return []
  }
}

export function inStep({ action, effects }: Step): Mention[] {
  return [
    ...inCommonKeys(action),
    ...inAction(action),
    ...effects.flatMap((effect) => [...inCommonKeys(effect), ...inEffect(effect)]),
  ]
}
