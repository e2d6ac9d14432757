declare module '*.json?shell' {
  const messages: Record<string, Record<string, string>>
  export default messages
}

declare module '*.json?rest' {
  const messages: Record<string, Record<string, string>>
  export default messages
}

// Its own types are missing from its exports.
declare module 'fake-indexeddb/auto'
