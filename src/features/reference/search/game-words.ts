import type { Ruleset } from '@/core/model/ruleset'
import type { PlaceSetup, Setup } from '@/core/model/setup'
import type { Id } from '@/core/model/values'
import { BUILDING_KINDS, FACILITY_KINDS, SETTLEMENTS, TERRAINS } from '@/core/model/vocabulary'
import { MONGOLIA } from '@/core/places/mongolia'
import { isVictoryCity, neutralityOf } from '@/core/places/ownership'
import { PASSAGES } from '@/core/rulesets/board-facts'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import { buildingText } from '@/text/sentences/places'
import { unitText } from '@/text/sentences/units'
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

const DOMAIN_IDEAS = { land: 'land-unit', air: 'plane', sea: 'ship' }
/** Players use the same words for these blocks as for the board's pieces. */
const AS_ON_THE_BOARD: Record<Id, Id> = { armor: 'tank', mechanized: 'mechanized-infantry' }

export function unitIdea(unit: Id): string {
  return `unit.${AS_ON_THE_BOARD[unit] ?? unit}`
}

function territory(place: PlaceSetup, name: string): Thing {
  const neutrality = neutralityOf(place)
  const isWard = neutrality?.kind === 'friendly' && !!neutrality.protector
  return {
    idea: `place.${place.id}`,
    names: [name, place.geography?.city, ...(place.geography?.aliases ?? [])],
    broader: [
      'named-place',
      isVictoryCity(place) && 'named-city',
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
    ...BUILDING_KINDS.map((id) => ({
      idea: `building.${id}`,
      names: [buildingText(id)],
      broader: [FACILITY_KINDS.some((kind) => kind === id) && 'facility'],
    })),
  ]
  // Names that players typed could be any word, so only a printed board's are read as names here.
  if (rules.board)
    things.push(
      ...setup.places.map((place) => territory(place, names.of(place.name))),
      ...setup.players.map(({ id, name }) => ({
        idea: `power.${id}`,
        names: [names.of(name)],
        broader: ['power'],
      })),
      ...(setup.sides ?? []).map(({ id, name }) => ({
        idea: `side.${id}`,
        names: [names.of(name)],
        broader: [],
      })),
      ...PASSAGES.map(({ id }) => ({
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
