import { isIndustry, type BuildingRules, type BuildingType } from '../model/buildings'
import { LIMITS } from '../model/limits'
import { findById } from '../model/lists'
import type { Ruleset } from '../model/ruleset'
import { DIE_FACES } from '../model/values'
import { BOMBER_KINDS, CAPTURE_DESTROYS, LIBERATIONS } from '../model/vocabulary'
import { between, field, oneOf, setting, type About, type Input, type Setting } from './setting'

const MONEY = between(0, LIMITS.amount)
const SLOTS = between(0, LIMITS.count)
/** Damage is drawn as pips, and keyed on a pad. */
const MOST_DAMAGE = 40
const DAMAGE = between(1, MOST_DAMAGE)

const all = (rules: Ruleset): BuildingRules | undefined => rules.buildings

/** One number that several building types share. It exists where any of them has that part. */
function shared<Key extends string>(
  about: About,
  input: Input,
  partOf: (type: BuildingType) => Partial<Record<Key, number>> | undefined | false,
  key: Key,
): Setting {
  const parts = (rules: Ruleset): Partial<Record<Key, number>>[] =>
    (all(rules)?.types ?? [])
      .flatMap((type) => partOf(type) || [])
      .filter((part) => part[key] !== undefined)
  return setting(
    about,
    input,
    (rules) => parts(rules)[0]?.[key],
    (rules, value) => parts(rules).forEach((part) => Object.assign(part, { [key]: value })),
  )
}

/** Industry that cannot be built is of one kind, and its settings need not say which. */
export function isFactory(type: BuildingType): boolean {
  return isIndustry(type) && type.cost === undefined
}

const about = (name: string, rule: About['rule']): About => ({ name, group: 'buildings', rule })

function ofType(type: BuildingType): Setting[] {
  const subject = { kind: 'building', id: type.id } as const
  const own = (rules: Ruleset): BuildingType | undefined =>
    findById(all(rules)?.types ?? [], type.id)
  const of = (name: string, rule: About['rule']): About => ({ ...about(name, rule), subject })
  return [
    field(of('building-cost', 'building'), MONEY, own, 'cost'),
    field(of('upgrade-cost', 'building'), MONEY, (rules) => own(rules)?.upgrade, 'cost'),
    ...(type.builds.kind === 'nothing'
      ? []
      : [field(of('slots', 'slots'), isIndustry(type) ? DAMAGE : SLOTS, own, 'slots')]),
    ...(type.isDestructible ? [] : [field(of('max-damage', 'damage'), DAMAGE, own, 'maxDamage')]),
    ...(isIndustry(type)
      ? [
          field(
            of('least-income', 'building'),
            between(0, LIMITS.placeValue),
            (rules) => own(rules)?.needs,
            'income',
          ),
        ]
      : []),
  ]
}

function buildings(types: readonly BuildingType[]): Setting[] {
  const factory = (type: BuildingType): BuildingType | false => isFactory(type) && type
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
    shared(about('factory-slots', 'factory'), DAMAGE, factory, 'slots'),
    shared(about('factory-max-damage', 'factory'), DAMAGE, factory, 'maxDamage'),
    ...types.filter((type) => !isFactory(type)).flatMap(ofType),
    shared(
      about('camp-income', 'building'),
      between(0, LIMITS.placeValue),
      (type) => !isIndustry(type) && type.needs,
      'income',
    ),
    shared(about('deactivated-at', 'damage'), DAMAGE, (type) => type, 'stopsAt'),
    shared(
      about('destroyed-at', 'damage'),
      DAMAGE,
      (type) => type.isDestructible && type,
      'maxDamage',
    ),
    field(about('repair-cost', 'repair'), MONEY, all, 'repairCost'),
    field(about('range-bonus', 'building'), between(0, 9), all, 'rangeBonus'),
  ]
}

function captureAndRaids(): Setting[] {
  const about = (name: string, rule: About['rule']): About => ({ name, group: 'capture', rule })
  const capture = (rules: Ruleset): BuildingRules['capture'] => rules.buildings?.capture
  const damage = between(0, MOST_DAMAGE)
  return [
    field(about('loot-limit', 'loot'), MONEY, capture, 'lootLimit'),
    shared(
      about('capture-factory-damage', 'capture'),
      damage,
      (type) => isIndustry(type) && type.captureDamage,
      'points',
    ),
    shared(
      about('capture-facility-damage', 'capture'),
      damage,
      (type) => !isIndustry(type) && type.captureDamage,
      'points',
    ),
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

export function buildingSettings(rules: Ruleset): Setting[] {
  return [...buildings(all(rules)?.types ?? []), ...captureAndRaids()]
}
