import { describe, expect, it } from 'vitest'
import { winTargetsOf } from '@/core/endings/endings'
import { settingsOf, withChanges } from '@/core/house-rules/settings'
import { NAME_CODES } from '@/core/model/default-names'
import { RULE_IDS } from '@/core/model/vocabulary'
import { neutralityOf } from '@/core/places/ownership'
import { allStandards } from '@/core/rulesets/catalogue'
import { MANIFESTS } from '@/core/rulesets/manifests'
import { hasCard, ORIGINS } from '@/features/reference/cards/cards'
import { facetsOf, soleHalfOf } from '@/features/reference/cards/rule-facets'
import { OPEN_GROUPS } from '@/text/keys'
import { keysIn, readTexts } from '../../scripts/lib/locale-files.js'

const english = [...readTexts('en').keys()]
const standards = await allStandards()

function otherValues({ input }) {
  if (input.kind === 'number') return input.canBeOff ? [0, input.max] : []
  return input.kind === 'switch' ? [true, false] : input.kind === 'choice' ? input.options : []
}

/** Each standard game, and each that is one house rule away from it. */
const games = standards.flatMap(({ rules, setup }) => [
  { rules, setup },
  ...settingsOf(rules, setup).flatMap((setting) =>
    otherValues(setting).map((value) => ({
      rules: withChanges(rules, setup, [{ setting: setting.id, value }]).rules,
      setup,
    })),
  ),
])
const settings = games.flatMap(({ rules, setup }) => settingsOf(rules, setup))
const objectives = standards.flatMap(({ rules }) => rules.objectives ?? [])
const buildings = standards.flatMap(({ rules }) => rules.buildings?.types ?? [])
const targets = standards.flatMap(({ rules }) => winTargetsOf(rules))
const settingNames = (isWanted) => settings.filter(isWanted).map(({ name }) => name)

/** The names that `must` have a text in each group, and those that `may`. */
const NAMES = {
  'buildings.*': {
    must: buildings.flatMap(({ id, builds }) => [
      id,
      `within.${id}`,
      ...(['unit', 'domain'].includes(builds.kind) ? [`steps.${id}`, `units.${id}`] : []),
    ]),
    may: ['units.anything', ...buildings.flatMap(({ id }) => [`gives.${id}`, `withholds.${id}`])],
  },
  'rulesets.*': {
    must: MANIFESTS.flatMap(({ id, box }) => [
      id,
      `short.${id}`,
      `onBox.${box}`,
      `about.${box}`,
      ...(MANIFESTS.filter((each) => each.box === box).length > 1
        ? [`choice.${id}`, `edition.${id}`]
        : []),
    ]),
  },
  'targets.*': {
    must: targets.map(({ id }) => `${id}.title`),
    may: targets.map(({ id }) => `${id}.reached`),
  },
  'technologies.*': {
    must: games
      .flatMap(({ rules }) => rules.research?.technologies ?? [])
      .flatMap(({ id }) => [`${id}.title`, `${id}.effect`]),
  },
  'cards.*': {
    must: RULE_IDS.map((id) => `${id}.title`),
    may: games.flatMap(({ rules, setup }) => {
      const facets = ['', ...facetsOf(rules, setup).map((facet) => `${facet}.`)]
      const kinds = ['title', ...ORIGINS, ...ORIGINS.map((each) => `answer.${each}`), 'example']
      const parts = facets.flatMap((facet) => kinds.map((kind) => facet + kind))
      const cards = RULE_IDS.filter((id) => hasCard({ rules, setup }, id))
      return cards.flatMap((id) => parts.map((part) => `${id}.${part}`))
    }),
  },
  'countedUnits.*': {
    must: standards.flatMap(({ rules }) =>
      rules.blocks ? [] : (rules.production?.units.map(({ id }) => id) ?? []),
    ),
  },
  'grants.*': { must: standards.flatMap(({ rules }) => rules.grants?.map(({ id }) => id) ?? []) },
  'house.hints.*': { may: settingNames(() => true) },
  'house.labels.*': { must: settingNames(({ subject }) => !subject) },
  'house.numbers.*': { must: settingNames(({ input }) => input.canBeOff) },
  'house.of.*': { must: settingNames(({ subject }) => subject) },
  'house.options.*': {
    must: settings.flatMap(({ name, input }) =>
      input.kind === 'choice' ? input.options.map((option) => `${name}.${option}`) : [],
    ),
  },
  'names.*': { must: NAME_CODES, may: ['owned', 'nobody'] },
  'neutrality.*': {
    must: standards.flatMap(({ setup }) =>
      setup.places
        .flatMap((place) => neutralityOf(place) ?? [])
        .map(({ kind, side, protector }) => (protector ? 'ward' : (side ?? kind))),
    ),
  },
  'objectives.*.ask': { must: objectives.filter(({ ask }) => ask).map(({ id }) => id) },
  'objectives.*.title': { must: objectives.map(({ id }) => id) },
  'reference.declares-*': {
    must: standards.flatMap(
      ({ rules }) => rules.wars?.declarations.map(({ player }) => player) ?? [],
    ),
    may: standards.flatMap(({ rules, setup }) =>
      (rules.wars?.declarations ?? []).map(({ player }) => `${player}-${soleHalfOf(setup)}`),
    ),
  },
  'shortUnits.*': {
    must: standards.flatMap(({ rules }) => rules.production?.units.map(({ id }) => id) ?? []),
  },
  'units.*': {
    must: standards.flatMap(({ rules }) => [
      ...(rules.production?.units.map(({ id }) => id) ?? []),
      ...(rules.blocks?.firing.order ?? []),
    ]),
  },
}

describe.each(OPEN_GROUPS)('the texts %s', (group) => {
  it('are those that the data names', () => {
    const keysOf = (names = []) => new Set(names.map((name) => group.replace('*', name)))
    const [must, may] = [keysOf(NAMES[group].must), keysOf(NAMES[group].may)]
    const present = keysIn(group, english)
    expect({
      missing: [...must].filter((key) => !present.includes(key)),
      unused: present.filter((key) => !must.has(key) && !may.has(key)),
    }).toEqual({ missing: [], unused: [] })
  })
})
