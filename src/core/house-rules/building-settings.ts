import { LIMITS } from '../model/limits'
import type { Ruleset } from '../model/ruleset'
import { DIE_FACES } from '../model/values'
import { BOMBER_KINDS, CAPTURE_DESTROYS, FACILITY_KINDS, LIBERATIONS } from '../model/vocabulary'
import { between, field, oneOf, setting, type About, type Setting } from './setting'

type Buildings = NonNullable<Ruleset['buildings']>

const MONEY = between(0, LIMITS.amount)
const SLOTS = between(0, LIMITS.count)
/** Damage is drawn as pips, and keyed on a pad. */
const MOST_DAMAGE = 40

function buildings(): Setting[] {
  const about = (name: string, rule: About['rule']): About => ({ name, group: 'buildings', rule })
  const all = (rules: Ruleset): Buildings | undefined => rules.buildings
  const facilities = FACILITY_KINDS.flatMap((id) => {
    const subject = { kind: 'building', id } as const
    const facility = (rules: Ruleset): { cost: number; slots: number } | undefined =>
      rules.buildings?.facilities[id]
    return [
      field({ ...about('building-cost', 'building'), subject }, MONEY, facility, 'cost'),
      field({ ...about('slots', 'slots'), subject }, SLOTS, facility, 'slots'),
    ]
  })
  return [
    setting(
      about('placement', 'slots'),
      { kind: 'switch' },
      ({ buildings, production }) => buildings && production && !production.placementOff,
      ({ production }, isOn) => {
        if (isOn) delete production?.placementOff
        else if (production) production.placementOff = true
      },
    ),
    field(
      about('spending-cap', 'spending-cap'),
      between(1, LIMITS.amount),
      (rules) => rules.production,
      'spendingCap',
    ),
    field(
      about('factory-slots', 'factory'),
      between(1, MOST_DAMAGE),
      (rules) => all(rules)?.factory,
      'slots',
    ),
    field(
      about('factory-max-damage', 'factory'),
      between(1, MOST_DAMAGE),
      (rules) => all(rules)?.factory,
      'maxDamage',
    ),
    ...facilities,
    field(about('camp-income', 'building'), between(0, LIMITS.placeValue), all, 'campIncome'),
    field(about('deactivated-at', 'damage'), between(1, MOST_DAMAGE), all, 'deactivatedAt'),
    field(about('destroyed-at', 'damage'), between(1, MOST_DAMAGE), all, 'destroyedAt'),
    field(about('repair-cost', 'repair'), MONEY, all, 'repairCost'),
    field(about('range-bonus', 'building'), between(0, 9), all, 'rangeBonus'),
  ]
}

function captureAndRaids(): Setting[] {
  const about = (name: string, rule: About['rule']): About => ({ name, group: 'capture', rule })
  const capture = (rules: Ruleset): Buildings['capture'] | undefined => rules.buildings?.capture
  const damage = between(0, MOST_DAMAGE)
  return [
    field(about('loot-limit', 'loot'), MONEY, capture, 'lootLimit'),
    field(about('capture-factory-damage', 'capture'), damage, capture, 'factoryDamage'),
    field(about('capture-facility-damage', 'capture'), damage, capture, 'facilityDamage'),
    field(about('capture-destroys', 'capture'), oneOf(CAPTURE_DESTROYS), capture, 'destroys'),
    field(about('liberation', 'liberation'), oneOf(LIBERATIONS), capture, 'liberation'),
    ...BOMBER_KINDS.map((id) =>
      field(
        { ...about('bomb-bonus', 'bombing'), subject: { kind: 'bomber', id } },
        damage,
        (rules) => rules.buildings?.bombing.bonus,
        id,
      ),
    ),
    field(
      about('defence-hits-on', 'bombing'),
      between(0, DIE_FACES),
      (rules) => rules.buildings?.bombing,
      'defenceHitsOn',
    ),
  ]
}

export function buildingSettings(): Setting[] {
  return [...buildings(), ...captureAndRaids()]
}
