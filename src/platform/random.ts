import { DIE_FACES, type Id } from '@/core/model/values'

// `crypto.randomUUID` is missing over plain HTTP; `getRandomValues` is not.

export function newId(byteCount = 10): Id {
  const bytes = crypto.getRandomValues(new Uint8Array(byteCount))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

export function rollDice(count: number): number[] {
  const draws = crypto.getRandomValues(new Uint32Array(count))
  return Array.from(draws, (draw) => 1 + Math.floor((draw / 2 ** 32) * DIE_FACES))
}
