export interface NumberBounds {
  min: number
  max: number
  halves?: boolean
}

export type NumberFault =
  'blank' | 'not-a-number' | 'negative' | 'fraction' | 'too-small' | 'too-large'

/** Reads what a thumb typed. "1,500" is fifteen hundred; "87,5" is a fraction. */
export function parseNumber(text: string, bounds: NumberBounds): number | NumberFault {
  const typed = text.trim().replace('−', '-')
  if (typed === '') return 'blank'
  const grouped = /^-?[1-9]\d{0,2}([,\s]\d{3})+$/.test(typed)
  const plain = grouped ? typed.replace(/[,\s]/g, '') : typed.replace(',', '.')
  if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain)) return 'not-a-number'
  const value = Number(plain)
  if (value < 0) return 'negative'
  if (value > bounds.max) return 'too-large'
  // "1.500" may mean fifteen hundred, so it is never read as one and a half.
  if (!(bounds.halves ? /^[^.]*(\.[05]?)?$/ : /^[^.]*(\.0?)?$/).test(plain)) return 'fraction'
  return value < bounds.min ? 'too-small' : Math.abs(value)
}
