import { AMOUNT, parseAmount, POINTS, SPACED_AMOUNT } from '../../common/amounts'

/** How a line gives its cost, from the plainest way to the most doubtful. `added` is "+20". */
type PriceStyle =
  'bracketed' | 'worded' | 'set-off' | 'bare-bracket' | 'trailing' | 'leading' | 'added'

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
  /** Army Builder counts the models beside the cost: "(11#, 205 pts)". */
  models?: number
}

/** Below this, a number that nothing marks as a cost is more likely a count or a squad's number. */
export const LEAST_BARE_COST = 15
/** Up to this it could still be a count. */
export const MOST_MODELS_LIKELY = 30
/** Wargear that costs more is rare, and so is a unit that costs less. */
export const MOST_GEAR_COST = 30

const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `iu${flags}`)

const OUT_OF = String.raw`(?: ?(?:${POINTS} ?)?/ ?(${SPACED_AMOUNT}))?`
/** Army Forge puts its game's initials first. */
const IN_POINTS = pattern(
  String.raw`^(?:(?:gf|aof|wf|ftl)\w* )?(-?${SPACED_AMOUNT})${OUT_OF} ?${POINTS}$`,
)
const OTHER_CURRENCY = pattern(String.raw`^[-+]?\d+ ?(pl|cp|ep|dp|rp|cabal points?|#)$`)
const BRACKET = /[([{]([^()[\]{}]*(?:\(s\))?)[)\]}]/g
/** Not an upgrade's "+20 pts", nor the tail of a longer number. Copying can run it on to the name. */
const WORDED = pattern(
  String.raw`(?<![\d+.,'’/]|\+ |\p{L})(${AMOUNT})${OUT_OF}[ -]?(?:${POINTS}|(?=(?:each|ea|apiece|ppm)\b))|(?:(?<=\.\.)|(?<=\p{L}{2})(?=[\d,.]+ ?(?:points|pts|punkte)))(${AMOUNT}) ?${POINTS}`,
  'g',
)
const GEAR_AFTER = String.raw`((?: ?[([].*| [-–—|] \D.*|[,:;] \D.*)?)\.?$`
const SET_OFF = pattern(
  String.raw`^(.*?)(?: [-–—] ?|(?<=\D)[-–—] |(?<=\D) ?: ?| ?[=@|→] ?|, | ?-> ?|(?<!\.) ?\.{2,} ?)(-?${SPACED_AMOUNT})${OUT_OF}${GEAR_AFTER}`,
)
const BARE_BRACKET = pattern(String.raw`^(.*)[([](${SPACED_AMOUNT})${OUT_OF}[)\]](.*)$`)
const TRAILING = pattern(
  String.raw`^(.*(?:[^x×]|\p{L}x|\dx)) (${AMOUNT})${OUT_OF}((?: ?[([].*|(?<=\d\d) (?:with|w/|mit) .*)?)$|^(.*\p{L})-(\d{2,})$`,
)
const LEADING = pattern(
  String.raw`^(${AMOUNT})(?: ?[-–—:=|] ?| )(?![x×] |with |man |models? |drops?\b)(.*\p{L}.*)$`,
)
const ENDS_SET_OFF = /([-–—:=@|]|^) ?$/
const ALONE = pattern(String.raw`^()[=(\[ ]*(${SPACED_AMOUNT})${OUT_OF}[)\]]?()$`)
/** "930/1000 valid": a total and its limit, and then a remark. */
const OPENS_OUT_OF = pattern(String.raw`^()(\d{3,}) ?/ ?(\d{2,}0)([, ].*)$`)
const ADDED = pattern(
  String.raw`^(.*?)[(\[]?\+ ?(${AMOUNT})(?: ?${POINTS}|(?![\d"]| ?\p{L}))()[)\]]?(.*)$`,
)
/** Dates, times, seasons, versions and addresses. */
const NO_AMOUNT =
  /\b(?:\d{1,4}([-./])\d{1,2}\1\d{1,4}|\d\d?:\d\d|20[1-4]\d[-/](?:20)?[1-4]\d|v\d[\d.]*)\b|https?:\S+/gi
/** A number that stands as a word of its own, or before a word for points, and is no count. */
const LOOSE = pattern(
  String.raw`(?<![\d\p{L}#.,]|\b[x×] )(${AMOUNT})(?![\d"”%+]|(?:th|st|nd|rd|mm|k|cp|pl)\b| ?[x×#](?!\p{L})|[ -](?:models?|man|men|with)\b)`,
  'g',
)

function amount(text: string | undefined): number | undefined {
  return text === undefined ? undefined : parseAmount(text)
}

/** "(180 points)" or "[4 PL, 85pts]": a bracket that holds nothing but costs. */
function bracketed(body: string): Price | undefined {
  let inPowerLevel: Price | undefined
  for (const { 0: whole, 1: inside = '', index } of body.matchAll(BRACKET)) {
    const items = inside.trim().split(/, +|,(?=\d+ ?\p{L})(?<=\p{L},)| [|;] /u)
    const points = items.map((item) => IN_POINTS.exec(item)).find(Boolean)
    const isPure = items.every((item) => IN_POINTS.test(item) || OTHER_CURRENCY.test(item))
    if (!isPure || !(points ?? /\d ?pl\b/i.test(inside))) continue
    const [before, after] = [body.slice(0, index), body.slice(index + whole.length)]
    // Under a power level, a later bracket may have the points, unless it is an option's.
    if (inPowerLevel && body.slice(inPowerLevel.before.length, index).replace(BRACKET, '').trim())
      break
    const price: Price = {
      style: 'bracketed',
      cost: amount(points?.[1]),
      outOf: amount(points?.[2]),
      models: amount(/(\d+) ?#/.exec(inside)?.[1]),
      before,
      after,
    }
    if (points) return price
    inPowerLevel = price
  }
  return inPowerLevel
}

/** The same text with dates and what is in brackets blotted out, so that their numbers are not seen. */
export function masked(body: string): string {
  const blot = (found: string): string => found.slice(0, 1).padEnd(found.length, '_')
  return body
    .replace(NO_AMOUNT, (found) => '_'.repeat(found.length))
    .replace(/\([^()]*(?=\))/g, blot)
    .replace(/\[[^[\]]*(?=\])/g, blot)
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
  return prices.reduce((most, each) => ((each.cost ?? 0) > (most.cost ?? 0) ? each : most))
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
  // After an equals sign stands the whole, whatever came before it.
  const from = Math.max(0, masked(body).search(/= ?\d[^=]*$/) - 1)
  const blotted = '_'.repeat(from) + masked(body).slice(from)
  return around('set-off', body, SET_OFF.exec(blotted))
}

function alone(body: string): Price | undefined {
  return around('trailing', body, ALONE.exec(body) ?? OPENS_OUT_OF.exec(body))
}

/** With only its place to go by, the greatest number is the cost: the others count models. */
function bare(body: string): Price | undefined {
  const [, digits, rest] = (/^\d/.test(masked(body)) && LEADING.exec(body)) || []
  const ending = TRAILING.exec(masked(body))
  const trailing = around('trailing', body, ending)
  const candidates: (Price | undefined)[] = [
    trailing && withThousands({ ...trailing, before: `${trailing.before} ` }, ending?.[2] ?? ''),
    around('bare-bracket', body, BARE_BRACKET.exec(body)),
    rest ? { style: 'leading', cost: amount(digits), before: '', after: rest } : undefined,
  ]
  return candidates.filter((each) => !!each).sort((a, b) => (b.cost ?? 0) - (a.cost ?? 0))[0]
}

function likeliest(body: string): Price | undefined {
  if (!/\d/.test(body)) return undefined
  const inBrackets = bracketed(body)
  // An export has its wargear after a colon. A player may price the parts and then the whole.
  if (inBrackets && !/^[^:].*[-–—=] ?\d[^()[\]]*$/.test(inBrackets.after)) return inBrackets
  const [first, last] = [worded(body), setOff(body)]
  const isSummedLater =
    last &&
    first &&
    last.before.length > first.before.length &&
    (last.cost ?? 0) > (first.cost ?? 0)
  return (
    (isSummedLater ? last : first) ??
    last ??
    inBrackets ??
    alone(body) ??
    bare(body) ??
    around('added', body, ADDED.exec(body))
  )
}

export function priceIn(body: string): Price | undefined {
  const price = likeliest(body)
  // "170/35" is two costs, not a total and its limit.
  const isTwoCosts =
    price?.outOf !== undefined && price.outOf > 0 && price.outOf < 0.8 * (price.cost ?? 0)
  return isTwoCosts ? { ...price, outOf: undefined, after: `/${price.outOf}${price.after}` } : price
}

/** The numbers in the text that are large enough to be costs, and are not plainly something else. */
export function looseCostsIn(text: string): number[] {
  return [...text.replace(NO_AMOUNT, '').matchAll(LOOSE)]
    .map(([, digits]) => amount(digits) ?? 0)
    .filter((cost) => cost >= LEAST_BARE_COST)
}

export function hasLooseCost(text: string): boolean {
  return /\d\d/.test(text) && looseCostsIn(text).length > 0
}

/** Whether only its place on the line says that the number is a cost. */
export function isBare({ style }: Price): boolean {
  return style === 'bare-bracket' || style === 'trailing' || style === 'leading'
}
