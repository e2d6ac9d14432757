import * as Y from 'yjs'

// A table's Yjs document is one list of texts, which is only ever added to.

/** @typedef {import('./table-messages.js').Vector} Vector */

const LIST = 'records'

/** @type {(doc: Y.Doc) => Vector} */
export const vectorOf = (doc) => [...Y.decodeStateVector(Y.encodeStateVector(doc))]

/** @type {(vector: Vector, other: Vector) => boolean} Whether the first lacks anything of the other. */
export function lacks(vector, other) {
  const held = new Map(vector)
  return other.some(([writer, count]) => (held.get(writer) ?? 0) < count)
}

/** @type {(doc: Y.Doc, vector: Vector) => Uint8Array | undefined} What a copy at that vector lacks. */
export function updateFor(doc, vector) {
  if (!lacks(vector, vectorOf(doc))) return undefined
  return Y.encodeStateAsUpdate(doc, Y.encodeStateVector(new Map(vector)))
}

/** @type {(doc: Y.Doc, texts: string[]) => Uint8Array} Adds the texts, and gives the update that does so. */
export function append(doc, texts) {
  /** @type {Uint8Array} */
  let update = new Uint8Array()
  doc.once('update', (made) => (update = made))
  doc.getArray(LIST).push(texts)
  return update
}

/**
 * Reads an update without applying it. Undefined unless it does nothing but add texts to the list.
 * @param {Uint8Array} update
 * @returns {{ texts: string[], reach: Vector } | undefined}
 */
export function readUpdate(update) {
  try {
    const { structs, ds } = Y.decodeUpdate(update)
    const items = structs.filter((struct) => !(struct instanceof Y.Skip))
    const texts = items.flatMap((item) =>
      item instanceof Y.Item &&
      item.content instanceof Y.ContentAny &&
      item.parentSub === null &&
      [null, LIST].includes(/** @type {string | null} */ (item.parent))
        ? item.content.arr
        : null,
    )
    if (ds.clients.size > 0 || texts.some((text) => typeof text !== 'string')) return undefined
    return { texts, reach: items.map(({ id, length }) => [id.client, id.clock + length]) }
  } catch {
    return undefined
  }
}
