const SAMPLE_BYTES = 4096

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  // With no mark, Latin text in UTF-16 has a zero in every other byte.
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const zeros = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length
  if (zeros(1) > sample.length / 3) return 'utf-16le'
  return zeros(0) > sample.length / 3 ? 'utf-16be' : undefined
}

/** UTF-8 with a byte or two spoilt still has more good letters than bad. */
function looksLikeUtf8(decoded: string): boolean {
  const firstBad = decoded.indexOf('\uFFFD')
  const beyondAscii = decoded.slice(0, firstBad + 16 * SAMPLE_BYTES).match(/\P{ASCII}/gu) ?? []
  return beyondAscii.filter((letter) => letter === '\uFFFD').length * 2 <= beyondAscii.length
}

/** UTF-8, UTF-16 or Windows-1252, whatever the file says of itself. A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes)
  if (order) return new TextDecoder(order).decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return decodeSpoilt(bytes)
  }
}

function decodeSpoilt(bytes: Uint8Array): string {
  const utf8 = new TextDecoder().decode(bytes)
  // Some versions of Node decode Windows-1252 as Latin-1 unless they are streaming.
  return looksLikeUtf8(utf8)
    ? utf8
    : new TextDecoder('windows-1252').decode(bytes, { stream: true })
}
