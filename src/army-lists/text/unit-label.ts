import { tidy } from '../common/parsed-army'
import { isSquadName, isTransportName, namesAWeapon } from '../common/unit-names'
import type { Price } from './price'
import { isSlotName } from './vocabulary'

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

export function labelOf({ style, before, after, models: stated }: Price): Label {
  const side = /\p{L}/u.test(before) ? before : after
  const counted = countedName(
    trimmed(side)
      .replace(/^([^:]+): ?(?=.*\p{L})/u, (whole, key: string) => (isSlotName(key) ? '' : whole))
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
  return { name: tidy(trimmed(name)), models: stated ?? counted.models ?? models }
}

/** "2x Tactical Squad" and "2x 10 Boyz" are more likely two units than two models. */
export function mayCountUnits({ name, models = 1 }: Label): boolean {
  return (
    models > 1 &&
    (/^\d+x? /.test(name) || (models <= 3 && (isSquadName(name) || isTransportName(name))))
  )
}

/** "Strider cannon x2" may be one model, and "9 Boyz + Nob" ten. */
export function mayCountWeapons({ name, models = 1 }: Label): boolean {
  return name.includes(' + ') || (models > 1 && namesAWeapon(name))
}
