/** A shorter list of places is quicker to read than to search. */
export const SEARCH_FROM = 12
