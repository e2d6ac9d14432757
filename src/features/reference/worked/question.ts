import { buildingKinds } from '@/core/model/buildings'
import type { Ruleset, UnitType } from '@/core/model/ruleset'
import type { Place, Player, State } from '@/core/model/state'
import type { Name } from '@/core/model/values'
import type { BuildingKind } from '@/core/model/vocabulary'
import { industryIn } from '@/core/places/buildings'
import { namesIn, type Names } from '@/text/sentences/names'
import { INDUSTRY_IDEA, unitIdea } from '../search/game-words'
import type { Reader, Term } from '../search/reader'
import { wordsIn } from '../search/words'

/** A question, and the table at which it is asked. With no game, that is the table at the start. */
export interface Question {
  terms: readonly Term[]
  state: State
  names: Names
  /** The stems of a name, as they would stand in the question. */
  stemsOf: (text: string) => string[]
}

/** A rule applied to one case. Its answer has [brackets], as a card's has. */
export interface Worked {
  answer: string
  lines?: (string | false | undefined)[]
  cash?: { player: Player; from: number; to: number }[]
  /** The heading of the one of the card's lists that it is about. */
  list?: string
  /** The text of the one of the card's details that it rests on. */
  detail?: string
  /** The rules that the question supposes, where they are not the table's. The card then follows them. */
  rules?: Ruleset
}

export type Case = (question: Question) => Worked | undefined

export function questionAt(state: State, terms: readonly Term[], { stem }: Reader): Question {
  return { terms, state, names: namesIn(state), stemsOf: (text) => wordsIn(text).map(stem) }
}

export function means(term: Term | undefined, ...ideas: string[]): boolean {
  return ideas.some((idea) => term?.ideas.includes(idea))
}

export function mentions({ terms }: Question, ...ideas: string[]): boolean {
  return terms.some((term) => means(term, ...ideas))
}

/** Those of the things that the question names, in its order. */
export function named<Thing>(
  { terms }: Question,
  things: readonly Thing[],
  ideaOf: (thing: Thing) => string,
): Thing[] {
  return [...new Set(terms.flatMap((term) => things.filter((each) => means(term, ideaOf(each)))))]
}

/** For names that players may have typed, which the reader does not know. */
function spelledOut<Thing extends { name: Name }>(
  { terms, names, stemsOf }: Question,
  things: readonly Thing[],
): Thing[] {
  const asked = ` ${terms.flatMap(({ stems }) => stems).join(' ')} `
  return things
    .map((thing) => ({ thing, at: asked.indexOf(` ${stemsOf(names.of(thing.name)).join(' ')} `) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ thing }) => thing)
}

export function unitsIn(question: Question): UnitType[] {
  return named(question, question.state.rules.production?.units ?? [], ({ id }) => unitIdea(id))
}

export function buildingsIn(question: Question): BuildingKind[] {
  const { buildings } = question.state.rules
  const kinds = named(question, buildingKinds(buildings), (kind) => `building.${kind}`)
  // Where industry comes in sizes, "the factory in India" is whichever stands there.
  const place = mentions(question, INDUSTRY_IDEA) ? placeIn(question) : undefined
  const standing = place && industryIn(buildings, place)
  return kinds.length === 0 && standing ? [standing.kind] : kinds
}

export function playersIn(question: Question): Player[] {
  const { rules, players } = question.state
  return rules.board
    ? named(question, players, ({ id }) => `power.${id}`)
    : spelledOut(question, players)
}

/** The first place. A word that is also a power's name counts only where `orPower` allows it. */
export function placeIn(question: Question, orPower = false): Place | undefined {
  const { state, terms } = question
  if (!state.rules.board) return spelledOut(question, state.places)[0]
  const placesOf = (some: readonly Term[]): Place[] =>
    named({ ...question, terms: some }, state.places, ({ id }) => `place.${id}`)
  const [plain] = placesOf(terms.filter((term) => !means(term, 'power')))
  // In "Germany takes France", the last is the place.
  return plain ?? (orPower ? placesOf(terms).at(-1) : undefined)
}

/** A number, and the terms on either side of it. */
export interface Amount {
  value: number
  before?: Term
  after?: Term
}

const LAST_LIKELY_TURN = 30

/** "Turn 5", or "G1" for Germany's first. */
function namesTurn({ value, before }: Amount): boolean {
  const isInitial = before?.ideas.length === 0 && /^[gjr]$/.test(before.words.join())
  return value <= LAST_LIKELY_TURN && (isInitial || means(before, 'turn'))
}

/** The numbers that count something. */
export function amountsIn({ terms }: Question): Amount[] {
  const said = terms.filter((term) => !means(term, 'filler') || means(term, 'out-of'))
  return said
    .flatMap(({ number }, at) =>
      number === undefined ? [] : { value: number, before: said[at - 1], after: said[at + 1] },
    )
    .filter((amount) => !namesTurn(amount))
}

/** The question less what it denies, as in "with no town". */
export function affirmed(question: Question): Question {
  const said = question.terms.filter((term) => !means(term, 'filler'))
  return { ...question, terms: said.filter((_, at) => !means(said[at - 1], 'not', 'alone')) }
}

/** The number that stands before one of these ideas, as in "6 damage". */
export function countOf(question: Question, ...ideas: string[]): number | undefined {
  return amountsIn(question).find(({ after }) => means(after, ...ideas))?.value
}
