import { DIE_FACES, type Id } from '@/core/model/values'

// `crypto.randomUUID` is missing over plain HTTP; `getRandomValues` is not.

export function newId(byteCount = 10): Id {
  const bytes = crypto.getRandomValues(new Uint8Array(byteCount))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** From 0 up to, but never, 1. */
export function drawLot(): number {
  const [draw = 0] = crypto.getRandomValues(new Uint32Array(1))
  return draw / 2 ** 32
}

export function rollDice(count: number): number[] {
  return Array.from({ length: count }, () => 1 + Math.floor(drawLot() * DIE_FACES))
}
