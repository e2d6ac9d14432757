import { decimalMark } from '@/text/i18n'

export interface NumberBounds {
  min: number
  max: number
  fractions?: 'halves' | 'any'
}

export type NumberFault =
  'blank' | 'not-a-number' | 'negative' | 'fraction' | 'too-small' | 'too-large'

const DECIMALS = {
  none: /^[^.]*(\.0?)?$/,
  halves: /^[^.]*(\.[05]?)?$/,
  any: /^[^.]*(\.(?!\d\d0$)\d{0,6})?$/,
}

/** Reads what a thumb typed. "1,500" is fifteen hundred, as is the locale's own way to write it; "87,5" is a fraction. */
export function parseNumber(text: string, bounds: NumberBounds): number | NumberFault {
  const typed = text.trim().replace('−', '-')
  // A minus alone is a number that has only been begun.
  if (typed === '' || (typed === '-' && bounds.min < 0)) return 'blank'
  const marks = decimalMark() === ',' ? /[.,\s]/g : /[,\s]/g
  const grouped = /^-?[1-9]\d{0,2}( \d{3})+$/.test(typed.replace(marks, ' '))
  const plain = grouped ? typed.replace(marks, '') : typed.replace(',', '.')
  if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain)) return 'not-a-number'
  const value = Number(plain)
  if (value < 0 && bounds.min >= 0) return 'negative'
  if (value > bounds.max) return 'too-large'
  // "1.500" may mean fifteen hundred, so it is never read as one and a half.
  if (!DECIMALS[bounds.fractions ?? 'none'].test(plain)) return 'fraction'
  return value < bounds.min ? 'too-small' : value || 0
}
