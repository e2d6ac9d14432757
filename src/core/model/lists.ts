/** Drops the dust that binary fractions leave, so that 0.1 + 0.2 is exactly on a line at 0.3. */
export function exact(value: number): number {
  return Number.isInteger(value) ? value : Math.round(value * 1e6) / 1e6
}

export function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return exact(items.reduce((total, item) => total + amount(item), 0))
}

export function findById<Item extends { id: string }>(
  items: readonly Item[],
  id: string | null | undefined,
): Item | undefined {
  return items.find((item) => item.id === id)
}

export function updateById<Item extends { id: string }>(
  items: readonly Item[],
  id: string | null,
  update: (item: Item) => Item,
): Item[] {
  return items.map((item) => (item.id === id ? update(item) : item))
}

export function firstRepeat(ids: readonly string[]): string | undefined {
  const seen = new Set<string>()
  return ids.find((id) => seen.size === seen.add(id).size)
}

/** Items with equal keys, gathered in order of first appearance. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>()
  for (const item of items) {
    const group = groups.get(keyOf(item))
    if (group) group.push(item)
    else groups.set(keyOf(item), [item])
  }
  return [...groups.values()]
}
