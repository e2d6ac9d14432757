declare module '*.json?shell' {
  const messages: import('@/text/translator').MessageGroup
  export default messages
}

declare module '*.json?rest' {
  const messages: import('@/text/translator').MessageGroup
  export default messages
}

declare module '*.json?cards' {
  const messages: import('@/text/translator').MessageGroup
  export default messages
}

// Its own types are missing from its exports.
declare module 'fake-indexeddb/auto'
