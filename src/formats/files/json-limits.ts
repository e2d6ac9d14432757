// JSON.parse cannot be stopped, and a small text can grow twentyfold in it. So the text is measured first.

export const BOUND_CODES = [
  'too-deep',
  'too-long-list',
  'too-many-values',
  'too-many-groups',
  'too-many-keys',
  'too-much-text',
] as const
export type Bound = (typeof BOUND_CODES)[number]

/** The most that a file may have, under the code of the fault for having more. */
export const BOUNDS: Record<Bound, number> = {
  'too-deep': 32,
  /** In one list. */
  'too-long-list': 200_000,
  'too-many-values': 8_000_000,
  /** Lists and objects, which cost far more memory than other values. */
  'too-many-groups': 2_000_000,
  /** A key counts again after each other run of keys, since the engine makes a class for each. */
  'too-many-keys': 20_000,
  /** The characters of all strings together, keys included. */
  'too-much-text': 80_000_000,
}

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  ...'"\\,:[]{}',
].map((mark) => mark.charCodeAt(0))

/** The index of the quote that ends a string, or the length of the text if none does. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let slashes = 0
    while (text.charCodeAt(at - slashes - 1) === BACKSLASH) slashes++
    if (slashes % 2 === 0) return at
  }
  return text.length
}

function isDigit(mark: number): boolean {
  return mark >= 0x30 && mark <= 0x39
}

function hashed(seed: number, text: string, start: number, end: number): number {
  let hash = seed
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash
}

/** The first bound that a JSON text goes beyond. It builds nothing, and leaves syntax to the parser. */
export function boundExceededBy(text: string): Bound | undefined {
  const outer: { items: number; keys: number }[] = []
  const keyRuns = new Set<number>()
  let inner = { items: 1, keys: 0 }
  let [values, groups, characters, stringStart] = [1, 0, 0, 0]
  for (let at = 0; at < text.length; at++) {
    const mark = text.charCodeAt(at)
    if (mark === QUOTE) {
      stringStart = at
      at = endOfString(text, at)
      characters += at - stringStart - 1
      if (characters > BOUNDS['too-much-text']) return 'too-much-text'
    } else if (mark === COMMA) {
      if (++inner.items > BOUNDS['too-long-list']) return 'too-long-list'
      if (++values > BOUNDS['too-many-values']) return 'too-many-values'
    } else if (mark === COLON) {
      inner.keys = hashed(inner.keys, text, stringStart, at)
      // A number as a key makes a list up to that number, so each one counts. We write none.
      if (isDigit(text.charCodeAt(stringStart + 1))) inner.keys = at
      stringStart = at
      if (keyRuns.add(inner.keys).size > BOUNDS['too-many-keys']) return 'too-many-keys'
    } else if (mark === OPEN_LIST || mark === OPEN_OBJECT) {
      if (outer.push(inner) > BOUNDS['too-deep']) return 'too-deep'
      if (++groups > BOUNDS['too-many-groups']) return 'too-many-groups'
      if (++values > BOUNDS['too-many-values']) return 'too-many-values'
      inner = { items: 1, keys: 0 }
    } else if (mark === CLOSE_LIST || mark === CLOSE_OBJECT) {
      inner = outer.pop() ?? inner
    }
  }
  return undefined
}
