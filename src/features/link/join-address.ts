/** The address that joins a table at the relay. The key is in the hash, so no server's log has it. */
export function joinAddress(key: string): string {
  return new URL(`#/join/${key}`, location.href).href
}

/** The key in such an address, and whether the address is this app's. */
export function keyIn(text: string): { key: string; isHere: boolean } | undefined {
  const [, origin, key] = /(https?:\/\/[^/\s]+)\S*#\/join\/(\w+)/.exec(text.slice(0, 2000)) ?? []
  return key ? { key, isHere: origin === location.origin } : undefined
}
