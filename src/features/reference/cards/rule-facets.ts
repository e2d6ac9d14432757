import { endingOf, lastRound, takesCityTargets } from '@/core/endings/endings'
import { settingsOf } from '@/core/house-rules/settings'
import { powersOf } from '@/core/model/powers'
import { SECTIONS, type Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { isPlacedLast } from '@/core/production/order'
import { PASSAGES } from '@/core/rulesets/board-1940/board-facts'

/** The half of the board that a game is played on, unless it has both or no board. */
export function soleHalfOf({ places }: Pick<Setup, 'places'> | State): Id | undefined {
  const [half, other] = new Set(places.flatMap(({ geography }) => geography?.half ?? []))
  return other ? undefined : half
}

export function passagesIn({ places }: Pick<Setup, 'places'> | State): (typeof PASSAGES)[number][] {
  return PASSAGES.filter((passage) =>
    passage.places.every((id) => places.some((place) => place.id === id)),
  )
}

/** What is so of a game whatever its house rules are. */
export function gameFacets(rules: Ruleset, setup: Setup): string[] {
  const { board, buildings, dormant, production, research, wars } = rules
  const hasFactories = takesCityTargets(rules)
  const half = soleHalfOf(setup)
  const facets: Record<string, unknown> = {
    factories: hasFactories,
    'board-factories': board && hasFactories,
    complexes: buildings?.types.some(({ upgrade }) => upgrade),
    'upgrade-islands': buildings?.types.some(({ upgrade }) => upgrade?.alsoIn.length),
    'spending-cap': production?.spendingCap !== undefined,
    'placed-last': isPlacedLast(rules),
    economies: setup.players.some(({ partOf }) => partOf),
    researchable: research ?? dormant?.research,
    confined: production?.levies?.some(({ confinedTo }) => confinedTo),
    'wars-together': wars?.together,
    mobilisation: wars?.mobilisation,
    'neutrals-together': board && !board.neutralsStandAlone,
    'neutrals-alone': board?.neutralsStandAlone,
    'both-halves': board && !half,
    'one-half': half,
    [`only-${half}`]: half,
    passages: board && passagesIn(setup).length > 0,
  }
  return [
    ...Object.keys(facets).filter((facet) => facets[facet]),
    ...(board ? powersOf(setup).map(({ id }) => `power-${id}`) : []),
  ]
}

/** What is so of these rules, in the words under which a card keeps the sentences that depend on it. */
export function facetsOf(rules: Ruleset, setup: Setup): string[] {
  const choices = settingsOf(rules, setup).flatMap(({ id, input, read }) =>
    input.kind === 'choice' || input.kind === 'switch' ? `${id}-${read(rules)}` : [],
  )
  const { blocks, endings = [], unitPoints } = rules
  const isTimedRace = !unitPoints && blocks && lastRound(rules) && !endingOf(rules, 'running-total')
  return [
    ...SECTIONS.filter((section) => rules[section]),
    ...gameFacets(rules, setup),
    ...(blocks ? [unitPoints ? 'campaign' : 'scenario'] : []),
    ...endings.map(({ kind }) => `ends-${kind}`),
    ...(isTimedRace ? ['timed-race'] : []),
    ...(rules.buildings?.capture?.lootLimit ? ['looting'] : []),
    ...choices,
  ]
}
