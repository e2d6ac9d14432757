import { isIndustry } from '@/core/model/buildings'
import type { Ruleset } from '@/core/model/ruleset'
import type { PlaceSetup, Setup } from '@/core/model/setup'
import type { Id } from '@/core/model/values'
import { SETTLEMENTS, TERRAINS } from '@/core/model/vocabulary'
import { MONGOLIA } from '@/core/places/mongolia'
import { isVictoryCity, neutralityOf } from '@/core/places/ownership'
import { BUILDINGS } from '@/core/rulesets/common/sections'
import { t } from '@/text/i18n'
import { buildingText } from '@/text/sentences/buildings'
import { namesIn } from '@/text/sentences/names'
import { technologyText } from '@/text/sentences/technologies'
import { unitText } from '@/text/sentences/units'
import { passagesIn } from '../cards/rule-facets'
import type { Phrase } from './words'

/** A game's own names, and the broader ideas that each brings with it: Spain is a strict neutral. */
export interface GameWords {
  phrases: Phrase[]
  broader: Map<string, string[]>
}

interface Thing {
  idea: string
  names: (string | undefined)[]
  broader: (string | false | undefined)[]
}

/** What the word for a factory means, whatever a game calls its industry. */
export const INDUSTRY_IDEA = 'building.factory'

const DOMAIN_IDEAS = { land: 'land-unit', air: 'plane', sea: 'ship' }
/** Players use the same words for these blocks as for the board's pieces. */
const AS_ON_THE_BOARD: Record<Id, Id> = { armor: 'tank', mechanized: 'mechanized-infantry' }

export function unitIdea(unit: Id): string {
  return `unit.${AS_ON_THE_BOARD[unit] ?? unit}`
}

function territory(rules: Ruleset, place: PlaceSetup, name: string): Thing {
  const neutrality = neutralityOf(place)
  const isWard = neutrality?.kind === 'friendly' && !!neutrality.protector
  return {
    idea: `place.${place.id}`,
    names: [name, place.geography?.city, ...(place.geography?.aliases ?? [])],
    broader: [
      'named-place',
      isVictoryCity(rules, place) && 'named-city',
      neutrality &&
        (isWard ? 'dutch' : neutrality.kind === 'impassable' ? 'impassable' : 'neutral'),
      MONGOLIA.includes(place.id) && 'mongolia',
    ],
  }
}

export function gameWords(rules: Ruleset, setup: Setup): GameWords {
  const names = namesIn(setup)
  const things: Thing[] = [
    ...(rules.production?.units ?? []).map(({ id, domain }) => ({
      idea: unitIdea(id),
      names: [unitText(id)],
      broader: ['named-unit', DOMAIN_IDEAS[domain], id.endsWith('bomber') && 'bomber'],
    })),
    ...(rules.blocks ? TERRAINS : []).map((id) => ({
      idea: `terrain.${id}`,
      names: [t(`terrain.${id}`)],
      broader: ['terrain'],
    })),
    ...(rules.blocks ? SETTLEMENTS : []).map((id) => ({
      idea: `settlement.${id}`,
      names: [t(`settlements.${id}`)],
      broader: ['settlement'],
    })),
    // A game without buildings may still be asked about the usual ones.
    ...(rules.buildings ?? BUILDINGS).types.map((type) => ({
      idea: `building.${type.id}`,
      names: [buildingText(type.id)],
      broader: [isIndustry(type) ? type.cost !== undefined && INDUSTRY_IDEA : 'facility'],
    })),
  ]
  // Names that players typed could be any word, so only a printed board's are read as names here.
  if (rules.board)
    things.push(
      ...setup.places.map((place) => territory(rules, place, names.of(place.name))),
      ...setup.players.map(({ id, name, partOf }) => ({
        idea: `power.${id}`,
        names: [
          names.of(name),
          !partOf && names.power(id) !== names.of(name) ? names.power(id) : undefined,
        ],
        broader: ['power', partOf && 'economy'],
      })),
      ...((rules.research ?? rules.dormant?.research)?.technologies ?? []).map(({ id }) => ({
        idea: `technology.${id}`,
        names: [technologyText(id)],
        broader: ['named-technology'],
      })),
      ...(setup.sides ?? []).map(({ id, name }) => ({
        idea: `side.${id}`,
        names: [names.of(name)],
        broader: [],
      })),
      ...passagesIn(setup).map(({ id }) => ({
        idea: `passage.${id}`,
        names: [t(`reference.passages.${id}`)],
        broader: ['canal'],
      })),
    )
  return {
    phrases: things.flatMap(({ idea, names }) =>
      names.flatMap((name): Phrase[] => (name ? [[name, idea]] : [])),
    ),
    broader: new Map(
      things.map(({ idea, broader }) => [idea, broader.flatMap((each) => each || [])]),
    ),
  }
}
