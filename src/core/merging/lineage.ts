import type { Id } from '../model/values'
import type { Item } from './record'

/** A record in its place in the tree. */
export interface Node {
  id: Id
  items: readonly Item[]
  parent?: Node
  /** A farther ancestor, so that any ancestor is a logarithm of steps away. */
  jump?: Node
  depth: number
  /** The number of items from the root. */
  weight: number
  lastEntry: Id | null
}

export function childOf(parent: Node, id: Id, items: readonly Item[]): Node {
  const { jump, depth } = parent
  const doubles = jump?.jump && depth - jump.depth === jump.depth - jump.jump.depth
  return {
    id,
    items,
    parent,
    jump: doubles ? jump.jump : parent,
    depth: depth + 1,
    weight: parent.weight + items.length,
    lastEntry: items.findLast(({ entry }) => entry)?.entry?.id ?? parent.lastEntry,
  }
}

/** Whether `node` is `ancestor`, or descends from it. */
export function leadsTo(ancestor: Node, node: Node): boolean {
  let at: Node | undefined = node
  while (at && at.depth > ancestor.depth)
    at = at.jump && at.jump.depth >= ancestor.depth ? at.jump : at.parent
  return at === ancestor
}

/** The latest record that is `known`, and those from there on to `node`. The root counts as known. */
export function pathTo(node: Node, isKnown: (node: Node) => boolean): [from: Node, path: Node[]] {
  const path: Node[] = []
  let at = node
  for (; at.parent && !isKnown(at); at = at.parent) path.push(at)
  return [at, path.reverse()]
}

/** Lightest first. Of two that weigh the same, the lower id comes first. */
export function byWeight(a: Node, b: Node): number {
  return a.weight - b.weight || Number(a.id > b.id) - Number(a.id < b.id)
}

export function outweighs(a: Node, b: Node): boolean {
  return a.weight === b.weight ? a.id < b.id : a.weight > b.weight
}
