import { tidy } from '../../common/parsed-army'
import { isSquadName, isTransportName, namesAWeapon, namesGear } from '../../common/unit-names'
import { isSlotName } from '../../common/vocabulary'
import type { Price } from './price'

/** What a unit's line says apart from its cost. */
export interface Label {
  name: string
  models?: number
  /** The 2 of "2x 10 Boyz": so many units, each of `models`. */
  copies?: number
}

const LEADING_COPIES =
  /^([1-9]) ?(?:[x×=]|(?:units?|squads?|mobs?) of) ?(?=\d{1,2}(?: ?[x×])?[ -]\p{L})/iu
/** Not the calibre of "25 pdr Howitzer". */
const LEADING_COUNT =
  /^(\d{1,3})(?: ?[x×](?: |(?=\p{Lu}))|[- ](?:man|men|strong|models?) | (?=\p{L})(?!(?:pdr|pounder|[cm]m|inch|cwt|ton)\b))/iu
const BRACKETED_COUNT =
  /[([] ?(?:[x×] ?)?(\d{1,3})(?: ?[x×]|[ -](?:models?|man|men|strong|modelle))? ?[)\]]/i
const TRAILING_COUNT = /(?: [x×] ?(\d{1,3})| (\d{1,3}) ?[x×]|,? (\d{1,3}) (?:models|men|modelle))$/i
export const COUNT_AFTER_COST = /^ ?[x×] ?(\d{1,3})$/i
/** A count from here on is of weapons. */
const GEAR = /,(?! \d+ (?:models|men))|;|:| [-–—|+] | w\/| with | mit | avec /i

export const MOST_COPIES_LIKELY = 4

function trimmed(text: string): string {
  return text.replace(/^[\s\-–—:=@|,;·]+|(?<![\s\-–—:=@|,;.→>*])[\s\-–—:=@|,;.→>*]+$/g, '')
}

/** "9x Trooper" and "9 X Trooper" alike. */
export function countedName(text: string): Label {
  const [times = '', copies] = LEADING_COPIES.exec(text) ?? []
  const [count = '', digits] = LEADING_COUNT.exec(text.slice(times.length)) ?? []
  const models = Number(digits) || undefined
  if (!models) return { name: text }
  return {
    name: text.slice(times.length + count.length),
    models,
    copies: Number(copies) || undefined,
  }
}

/** "Boyz 20 x 6 = 120" and "20 Boyz @ 6 = 120" show their working. */
function withoutWorking(text: string, cost: number | undefined): string {
  return text.replace(
    /(?:\b(\d{1,3}) ?[x×*@]| @) ?(\d{1,3})(?: ?p\w*)?(?= ?=)/i,
    (whole, count?: string, each?: string) =>
      !count ? '' : Number(count) * Number(each) === cost ? `x${count}` : whole,
  )
}

export function labelOf({ style, cost, before, after, models: stated }: Price): Label {
  const side = /\p{L}/u.test(before)
    ? withoutWorking(style === 'set-off' ? `${before} =` : before, cost)
    : after
  const counted = countedName(
    trimmed(side.replace(/ je ?$/i, ''))
      .replace(/^([^:]+?)(?:: ?| - )(?=.*\p{L})/u, (whole, key: string) =>
        isSlotName(key) ? '' : whole,
      )
      .replace(/^(1 ?= ?|w\/ ?|with )(?=\p{L})| \| .*| ?\[\d+ ?PL\]/giu, ''),
  )
  const [head = ''] = counted.name.split(GEAR)
  const inBrackets =
    BRACKETED_COUNT.exec(head) ?? BRACKETED_COUNT.exec(/^ ?[([].*?[)\]]/.exec(after)?.[0] ?? '')

  // A builder's brackets are part of the name. A player's hold wargear.
  const isExported = style === 'bracketed' && !/[([].*[,\d]/.test(counted.name)
  const whole = isExported ? counted.name : counted.name.replace(/ ?[([][^()[\]]*[)\]]/g, '')
  const [bareHead = ''] = whole.split(GEAR)
  const trailing = TRAILING_COUNT.exec(bareHead)
  const name = trailing ? bareHead.slice(0, trailing.index) : whole
  const models =
    Number(
      trailing?.slice(1).find(Boolean) ?? inBrackets?.[1] ?? COUNT_AFTER_COST.exec(after)?.[1],
    ) || undefined
  // "2x Boyz (10)"
  const isTimes =
    !!models && (counted.models ?? Infinity) < Math.min(models, MOST_COPIES_LIKELY + 1)
  return {
    name: tidy(trimmed(name)),
    models: stated ?? (isTimes ? models : counted.models) ?? models,
    copies: isTimes ? counted.models : counted.copies,
  }
}

/** A player's line goes on to the wargear. A transport stays, so that it can be split off. */
export function withoutGear(name: string): string {
  const [head = ''] = name.split(/,(?! the )| w\/| with | mit | avec /i)
  return head && !isTransportName(name.slice(head.length)) ? trimmed(head) : name
}

export function isGear({ name }: Label): boolean {
  return namesGear(withoutGear(name))
}

/** "2x Tactical Squad" is more likely two units than two models. */
export function mayCountUnits({ name, models = 1 }: Label): boolean {
  return models > 1 && models < MOST_COPIES_LIKELY && (isSquadName(name) || isTransportName(name))
}

/** "Strider cannon x2" may be one model, and "9 Boyz + Nob" ten. */
export function mayCountWeapons({ name, models = 1 }: Label): boolean {
  return name.includes(' + ') || (models > 1 && namesAWeapon(name))
}
