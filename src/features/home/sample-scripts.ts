import * as v from 'valibot'
import { ActionSchema, type Action } from '@/core/actions/action'
import type { Profile } from '@/core/model/army'
import type { Id } from '@/core/model/values'
import type { Loss, RulesetId } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import type { TextKey } from '@/text/keys'

// What happened in each sample game, as its players would have entered it.

/** Each move is an action without its actor. A purchase counts its `units`, where the action lists them. */
type Turns = { player: Id; moves: { lot?: string; units?: Record<Id, number> }[] }[]

const SAMPLES = import.meta.glob<Turns>('../../core/rulesets/*/sample.json', {
  eager: true,
  import: 'default',
})

const [BLUE, RED] = ['p1', 'p2']

function played(turns: Turns): Action[] {
  return turns.flatMap(({ player: actor, moves }) => [
    ...moves.map(({ lot, units = {}, ...move }) => {
      const order = Object.entries(units).flatMap(([unit, count]) =>
        Array.from({ length: count }, () => ({ unit, lot })),
      )
      return v.parse(ActionSchema, { actor, order, ...move })
    }),
    { kind: 'end-turn', actor },
  ])
}

function battle(): Action[] {
  const army = (
    player: Id,
    id: 'ash' | 'marsh',
    units: [TextKey, Omit<Profile, 'name'>][],
  ): Action => ({
    kind: 'field-army',
    army: id,
    player,
    list: {
      name: t(`samples.armies.${id}`),
      units: units.map(([name, unit]) => ({ name: t(name), ...unit })),
    },
  })
  const mark = (unit: Id, loss: Loss): Action => ({ kind: 'mark-unit', unit, loss })
  return [
    army(BLUE, 'ash', [
      ['samples.units.captain', { cost: 130, models: 1, wounds: 3 }],
      ['samples.units.guard', { cost: 245, models: 10 }],
      ['samples.units.scouts', { cost: 135, models: 5 }],
      ['samples.units.tank', { cost: 210, models: 1, hullPoints: 4 }],
      ['samples.units.riders', { cost: 280, models: 6 }],
    ]),
    army(RED, 'marsh', [
      ['samples.units.queen', { cost: 190, models: 1, wounds: 4 }],
      ['samples.units.lancers', { cost: 175, models: 10 }],
      ['samples.units.levy', { cost: 160, models: 20 }],
      ['samples.units.barge', { cost: 225, models: 1, hullPoints: 3 }],
      ['samples.units.knights', { cost: 245, models: 5 }],
    ]),
    { kind: 'agree-limit', limit: 1000 },
    mark('marsh-1', 'destroyed'),
    mark('marsh-3', 'half'),
    mark('ash-2', 'destroyed'),
    mark('ash-0', 'half'),
  ]
}

/** A game of turns has them in its folder. A battle's names have to be translated, so it is here. */
export function scriptOf(ruleset: RulesetId): Action[] {
  const turns = SAMPLES[`../../core/rulesets/${ruleset}/sample.json`]
  return turns ? played(turns) : battle()
}
