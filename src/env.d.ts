declare module '*.json?shell' {
  const messages: import('@/text/languages').PackedTexts
  export default messages
}

declare module '*.json?rest' {
  const messages: import('@/text/languages').PackedTexts
  export default messages
}

declare module '*.json?cards' {
  const messages: import('@/text/languages').PackedTexts
  export default messages
}

// Its own types are missing from its exports.
declare module 'fake-indexeddb/auto'

declare module 'edmonds-blossom-fixed' {
  /** For each vertex, the one that it is matched with, or -1. */
  export default function blossom(
    edges: [number, number, number][],
    matchesMost?: boolean,
  ): number[]
}
