import { plain } from '@/text/search-match'

/** A phrase that players use, and the idea that it stands for, such as `loot` or `unit.tank`. */
export type Phrase = [text: string, idea: string]

/**
 * A number such as 1,500, 87.5 or 2k, a run of letters, or a sign that stands for a word. A plain
 * space joins only what could be a point limit, as in 1 500.
 */
const WORD = /[1-4] \d[05]0\b|\d+(?:[.,\u00a0\u202f]\d{3}\b)*(?:[.,]5\b)?(?:k\b)?|\p{L}+|[%/]/gu

/** Without case or accents. "Red's" is the one word "red". */
export function wordsIn(text: string): string[] {
  return (
    plain(text)
      .replaceAll('œ', 'oe')
      .replace(/['’]s\b/g, '')
      .match(WORD) ?? []
  )
}

export function numberIn(word: string): number | undefined {
  if (!/^\d/.test(word)) return undefined
  const value = parseFloat(word.replace(/\D(?=\d{3})/g, '').replace(',', '.'))
  return word.endsWith('k') ? value * 1000 : value
}

/** Reads a language's `words.txt`, whose lines are `idea: phrase, phrase`. */
export function phrasesIn(list: string): Phrase[] {
  return [...list.matchAll(/^([\w.-]+):(.*)$/gm)].flatMap(([, idea = '', phrases = '']) =>
    phrases.split(',').map((text): Phrase => [text, idea]),
  )
}
