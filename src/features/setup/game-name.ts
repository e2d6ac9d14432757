import { LIMITS } from '@/core/model/limits'
import type { Setup } from '@/core/model/setup'
import { sidesOf } from '@/core/model/state'
import { listText, t } from '@/text/i18n'
import { namesIn, shortened } from '@/text/sentences/names'

const ROOM_FOR_NUMBER = 5

/** "Blue vs Red", numbered if that is taken. */
export function suggestedName(setup: Setup, taken: readonly string[]): string {
  const names = namesIn(setup)
  const sides = sidesOf(setup).map((side) => names.side(side).side)
  const [first, second] = sides
  const whole = sides.length === 2 ? t('setup.against', { first, second }) : listText(sides)
  const base = shortened(whole, LIMITS.gameNameLength - ROOM_FOR_NUMBER)
  const used = new Set(taken.map((name) => name.toLowerCase()))
  let name = base
  for (let number = 2; used.has(name.toLowerCase()); number++) name = `${base} ${number}`
  return name
}
