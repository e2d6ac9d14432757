import { AMOUNT, parseAmount, POINTS, SPACED_AMOUNT } from '../common/amounts'

/** How a line gives its cost, from the plainest way to the most doubtful. */
type PriceStyle = 'bracketed' | 'worded' | 'set-off' | 'bare-bracket' | 'trailing' | 'leading'

export interface Price {
  style: PriceStyle
  /** Undefined where a builder gives only a power level. */
  cost: number | undefined
  /** The 2,000 of "1,990/2,000". */
  outOf?: number
  /** What "Name 1 500 pts" costs if its space sets off thousands. */
  spaced?: number
  /** The text on either side of the cost. */
  before: string
  after: string
  /** The line has other costs too. */
  isOneOfSeveral?: boolean
  /** Army Builder counts the models beside the cost: "(11#, 205 pts)". */
  models?: number
}

const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `iu${flags}`)

const OUT_OF = String.raw`(?: ?(?:${POINTS} ?)?/ ?(${SPACED_AMOUNT}))?`
const IN_POINTS = pattern(String.raw`^([-−]?${SPACED_AMOUNT})${OUT_OF} ?${POINTS}$`)
const OTHER_CURRENCY = pattern(String.raw`^[-+]?\d+ ?(pl|cp|ep|dp|rp|cabal points?|#)$`)
const BRACKET = /[([{]([^()[\]{}]*(?:\(s\))?)[)\]}]/g
/** Not an upgrade's "+20 pts", and not the tail of a longer number or a name. */
const WORDED = pattern(
  String.raw`(?<![\d+.,'’/]|\+ |\p{L})(${AMOUNT})${OUT_OF}[ -]?${POINTS}|(?<=\.\.)(${AMOUNT}) ?${POINTS}`,
  'g',
)
const GEAR_AFTER = String.raw`((?: ?[([].*| [-–—] \D.*|[,:;] \D.*)?)\.?$`
const SET_OFF = pattern(
  String.raw`^(.*?)(?: [-–—] ?|(?<=\D)[-–—] |(?<=\D) ?: ?| ?[=@|→] ?|, | ?(?:\.{2,}|…+) ?)([-−]?${SPACED_AMOUNT})${OUT_OF}${GEAR_AFTER}`,
)
const BARE_BRACKET = pattern(String.raw`^(.*)[([](${SPACED_AMOUNT})${OUT_OF}[)\]](.*)$`)
const TRAILING = pattern(
  String.raw`^(.*(?:[^x×]|\p{L}x|\dx)) (${AMOUNT})${OUT_OF}((?: ?[([].*)?)$|^(.*\p{L})-(\d{2,})$`,
)
const LEADING = pattern(
  String.raw`^(${AMOUNT})(?: ?[-–—:=|] ?| )(?![x×] |with |man |models? )(.*\p{L}.*)$`,
)
const ENDS_SET_OFF = /([-–—:=@|]|^) ?$/
const DATE = /\b\d{1,4}([-./])\d{1,2}\1\d{1,4}\b/

function amount(text: string | undefined): number | undefined {
  return text === undefined ? undefined : parseAmount(text)
}

/** "(180 points)" or "[4 PL, 85pts]": a bracket that holds nothing but costs. */
function bracketed(body: string): Price | undefined {
  for (const { 0: whole, 1: inside = '', index } of body.matchAll(BRACKET)) {
    const items = inside.trim().split(/, +|,(?=\d+ ?\p{L})(?<=\p{L},)| [|;] /u)
    const points = items.map((item) => IN_POINTS.exec(item)).find(Boolean)
    const isPure = items.every((item) => IN_POINTS.test(item) || OTHER_CURRENCY.test(item))
    if (!isPure || !(points ?? /\d ?pl\b/i.test(inside))) continue
    const [before, after] = [body.slice(0, index), body.slice(index + whole.length)]
    return {
      style: 'bracketed',
      cost: amount(points?.[1]),
      outOf: amount(points?.[2]),
      models: amount(/(\d+) ?#/.exec(inside)?.[1]),
      before,
      after,
    }
  }
  return undefined
}

/** The same text with what is in brackets blotted out, so that wargear's costs are not seen. */
export function masked(body: string): string {
  const blot = (found: string): string => found.slice(0, 1).padEnd(found.length, '_')
  return body.replace(/\([^()]*(?=\))/g, blot).replace(/\[[^[\]]*(?=\])/g, blot)
}

/** Takes "Name - 1" and "500" together, and otherwise only notes that they could be one number. */
function withThousands(price: Price, digits: string): Price {
  const [, before, thousands] = /^(|.* )([1-9]\d?) $/.exec(price.before) ?? []
  if (before === undefined || !/^\d{3}(?!\d)/.test(digits)) return price
  const spaced = amount(`${thousands} ${digits}`)
  const isSure = ENDS_SET_OFF.test(before) || digits.startsWith('0')
  return isSure ? { ...price, cost: spaced, before } : { ...price, spaced }
}

function worded(body: string): Price | undefined {
  const prices = [...masked(body).matchAll(WORDED)].map((match) => {
    const digits = match[1] ?? match[3] ?? ''
    const [before, after] = [body.slice(0, match.index), body.slice(match.index + match[0].length)]
    const price = { cost: amount(digits), outOf: amount(match[2]), before, after }
    return withThousands({ style: 'worded', ...price }, digits)
  })
  const last = prices.at(-1)
  if (!last || prices.length === 1 || /= ?$/.test(last.before)) return last
  const dearest = prices.reduce((most, each) => ((each.cost ?? 0) > (most.cost ?? 0) ? each : most))
  return { ...dearest, isOneOfSeveral: true }
}

function around(style: PriceStyle, body: string, found: RegExpExecArray | null): Price | undefined {
  if (!found) return undefined
  const [, before = found[5] ?? '', digits = found[6] ?? '', outOf, after = ''] = found
  return {
    style,
    cost: amount(digits),
    outOf: amount(outOf),
    before: body.slice(0, before.length),
    after: body.slice(body.length - after.length),
  }
}

function setOff(body: string): Price | undefined {
  return around('set-off', body, SET_OFF.exec(masked(body)))
}

/** With only its place to go by, the greatest number is the cost: the others count models. */
function bare(body: string): Price | undefined {
  const [, digits, rest] = LEADING.exec(body) ?? []
  const ending = TRAILING.exec(masked(body))
  const trailing = around('trailing', body, ending)
  const candidates: (Price | undefined)[] = [
    trailing && withThousands({ ...trailing, before: `${trailing.before} ` }, ending?.[2] ?? ''),
    around('bare-bracket', body, BARE_BRACKET.exec(body)),
    rest ? { style: 'leading', cost: amount(digits), before: '', after: rest } : undefined,
  ]
  return candidates.filter((each) => !!each).sort((a, b) => (b.cost ?? 0) - (a.cost ?? 0))[0]
}

export function priceIn(body: string): Price | undefined {
  if (!/\d/.test(body)) return undefined
  const inBrackets = bracketed(body)
  // An export has its wargear after a colon. A player may price the parts and then the whole.
  if (inBrackets && !/^[^:].*[-–—=] ?\d[^()[\]]*$/.test(inBrackets.after)) return inBrackets
  if (DATE.test(body)) return worded(body) ?? inBrackets
  const [first, summed] = [worded(body), /= ?\d/.test(body) ? setOff(body) : undefined]
  const isSummedLater = summed && summed.before.length > (first?.before.length ?? 0)
  return (isSummedLater ? summed : first) ?? setOff(body) ?? inBrackets ?? bare(body)
}

/** Whether only its place on the line says that the number is a cost. */
export function isBare({ style }: Price): boolean {
  return style === 'bare-bracket' || style === 'trailing' || style === 'leading'
}
