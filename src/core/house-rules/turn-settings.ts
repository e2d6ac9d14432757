import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import type { Ruleset } from '../model/ruleset'
import { INCOME_SOURCES, RESPONSE_TIMES, UNSPENT } from '../model/vocabulary'
import { between, field, oneOf, setting, type About, type Setting } from './setting'

const about = (name: string, rule: About['rule']): About => ({ name, group: 'turn', rule })

/** As printed. It is the number that the switch starts with, and can be changed. */
const INITIATIVE_DICE = 2

function blockTurns(): Setting[] {
  const pool = (rules: Ruleset): Ruleset['treasury'] => rules.blocks && rules.treasury
  const rolled = ({ turns }: Ruleset): { dice: number } | undefined =>
    turns?.order.kind === 'initiative' ? turns.order : undefined
  return [
    setting(
      about('initiative', 'initiative'),
      { kind: 'switch' },
      (rules) => rules.blocks && !!rolled(rules),
      ({ turns }, on) => {
        if (turns)
          turns.order = on ? { kind: 'initiative', dice: INITIATIVE_DICE } : { kind: 'fixed' }
      },
    ),
    field(about('initiative-dice', 'initiative'), between(1, 4), rolled, 'dice'),
    field(
      about('air-response', 'turn'),
      oneOf(RESPONSE_TIMES),
      (rules) => rules.blocks?.response,
      'when',
    ),
    field(about('unspent', 'income'), oneOf(UNSPENT), pool, 'unspent'),
    field(about('income', 'income'), oneOf(INCOME_SOURCES), pool, 'income'),
  ]
}

function sectionSwitch(name: 'objectives' | 'research'): Setting {
  return setting(
    about(name, name),
    { kind: 'switch' },
    (rules) => (rules[name] ? true : rules.dormant?.[name] && false),
    (rules, on) => {
      const section = rules[name] ?? rules.dormant?.[name]
      Object.assign(rules, { [name]: on ? section : undefined })
      rules.dormant = { ...rules.dormant, [name]: on ? undefined : section }
    },
  )
}

/** A printed rule that is off waits in `dormant`, so that a game can switch it on by itself. */
function printedRules(): Setting[] {
  return [
    sectionSwitch('objectives'),
    sectionSwitch('research'),
    field(
      about('research-die-cost', 'research'),
      between(1, LIMITS.count),
      (rules) => rules.research,
      'dieCost',
    ),
    setting(
      about('levy', 'levy'),
      { kind: 'switch' },
      // A confined power could buy nothing without it.
      ({ production, dormant }) =>
        production?.levies?.some(({ confinedTo }) => confinedTo)
          ? undefined
          : production?.levies
            ? true
            : dormant?.levies && false,
      (rules, on) => {
        const levies = rules.production?.levies ?? rules.dormant?.levies
        if (rules.production) rules.production.levies = on ? levies : undefined
        rules.dormant = { ...rules.dormant, levies: on ? undefined : levies }
      },
    ),
  ]
}

export function turnSettings({
  blocks,
  dormant,
  objectives,
  production,
  wars,
}: Ruleset): Setting[] {
  const declarations = (wars?.declarations ?? []).map(({ player }, index) =>
    field(
      { ...about('declares-from', 'wars'), subject: { kind: 'player', id: player } },
      between(1, LIMITS.round),
      (rules) => rules.wars?.declarations[index],
      'fromRound',
    ),
  )
  const rewards = (objectives ?? dormant?.objectives ?? []).map(({ id }) =>
    field(
      {
        name: 'objective',
        subject: { kind: 'objective', id },
        group: 'objectives',
        rule: 'objectives',
      },
      between(1, LIMITS.count),
      (rules) => findById(rules.objectives ?? [], id),
      'amount',
    ),
  )
  const costs = (production?.units ?? []).map(({ id }) =>
    field(
      {
        name: blocks ? 'step-cost' : 'unit-cost',
        subject: { kind: 'unit', id },
        group: 'costs',
        rule: 'costs',
      },
      between(1, LIMITS.count),
      (rules) => findById(rules.production?.units ?? [], id),
      'cost',
    ),
  )
  return [...blockTurns(), ...printedRules(), ...declarations, ...rewards, ...costs]
}
