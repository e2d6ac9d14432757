import MiniSearch from 'minisearch'
import type { Geography } from '@/core/model/board'
import type { Id } from '@/core/model/values'
import { plain } from '@/text/search-match'
import type { Names } from '@/text/sentences/names'

/** A shorter list of places is quicker to read than to search. */
export const SEARCH_FROM = 12

interface Findable {
  id: Id
  geography?: Geography
}

/** How many wrong letters a word of this length may have. */
function slips(term: string): number {
  return term.length < 3 ? 0 : term.length < 4 ? 1 : term.length < 9 ? 2 : 3
}

/** Finds places by name, city or alias. Misspellings are tried only when nothing is spelled so. */
export function placeFinder<Place extends Findable>(
  places: readonly Place[],
  names: Names,
): (query: string) => Place[] {
  const index = new MiniSearch({ fields: ['name', 'others', 'joined'], processTerm: plain })
  index.addAll(
    places.map(({ id, geography }, position) => {
      const others = [geography?.city ?? [], geography?.aliases ?? []].flat()
      const joined = [names.place(id), ...others].map((name) => name.replace(/[\s-]/g, ''))
      return {
        id: position,
        name: names.place(id),
        others: others.join(' '),
        joined: joined.join(' '),
      }
    }),
  )
  return (query) => {
    const exact = index.search(query, { combineWith: 'AND', prefix: true })
    const hits =
      exact.length > 0
        ? exact
        : index.search(query, { combineWith: 'AND', prefix: true, fuzzy: slips })
    return hits.flatMap(({ id }) => places[id] ?? [])
  }
}
