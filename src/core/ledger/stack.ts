/** An immutable stack, so that a new entry costs the same however long the game is. */
export type Stack<Item> = { top: Item; rest: Stack<Item>; size: number } | null

export function push<Item>(stack: Stack<Item>, top: Item): Stack<Item> {
  return { top, rest: stack, size: (stack?.size ?? 0) + 1 }
}

export function* fromTop<Item>(stack: Stack<Item>): Generator<Item> {
  for (let node = stack; node; node = node.rest) yield node.top
}

export function take<Item>(items: Iterable<Item>, count: number): Item[] {
  const taken: Item[] = []
  for (const item of items) {
    if (taken.length >= count) break
    taken.push(item)
  }
  return taken
}
