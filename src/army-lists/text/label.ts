import { tidy } from '../reading'
import type { Price } from './price'

/** What a unit's line says apart from its cost. */
export interface Label {
  name: string
  models?: number
}

const LEADING_COUNT = /^(\d{1,3})(?: ?[x×](?: |(?=\p{Lu}))|[- ](?:man|strong) | (?=\p{L}))/iu
const BRACKETED_COUNT =
  /[([] ?(?:[x×] ?)?(\d{1,3})(?: ?[x×]|[ -](?:models?|man|men|strong|modelle))? ?[)\]]/i
const TRAILING_COUNT = /(?: [x×] ?(\d{1,3})| (\d{1,3}) ?[x×]|,? (\d{1,3}) (?:models|men|modelle))$/i
/** A count from here on is of weapons. */
const GEAR = /,(?! \d+ (?:models|men))|;|:| [-–—|+] | w\/| with | mit | avec /i

function trimmed(text: string): string {
  return text.replace(/^[\s\-–—:=@|,;]+|[\s\-–—:=@|,;.…→]+$/g, '')
}

/** "9x Trooper" and "9 X Trooper" alike. */
export function countedName(text: string): Label {
  const found = LEADING_COUNT.exec(text)
  const models = Number(found?.[1]) || undefined
  return { name: found && models ? text.slice(found[0].length) : text, models }
}

export function labelOf({ style, before, after }: Price): Label {
  const side = /\p{L}/u.test(before) ? before : after
  // A tournament list numbers its characters.
  const counted = countedName(
    trimmed(side)
      .replace(/^char ?\d+: ?/i, '')
      .replace(/ \| .*/, ''),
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
  const models = Number(trailing?.slice(1).find(Boolean) ?? inBrackets?.[1]) || undefined
  return { name: tidy(trimmed(name)), models: counted.models ?? models }
}
