import { sum } from '@/core/model/lists'
import { isArmed, isGroupName, namesAModel, namesAWeapon } from '../../common/unit-names'
import { countedName, isGear } from '../line/label'
import type { Line } from '../line/lines'

// Where a list's structure does not tell a unit's models from its weapons, their names have to.

const NOT_A_MODEL =
  /^(categories|rules|abilities|profiles|selections|unit|weapons?|enhancements?|e):/i
const STATED_SIZE =
  /^(?:(?:models?|modelle|figurines|size): ?(\d{1,3})|(\d{1,3}) (?:models|modelle|figurines))$/i
export const FEWEST_THAT_MUST_BE_MODELS = 4

export const isCounted = ({ body }: Line): boolean => /^\d+ ?[x×] /i.test(body)
export const countOf = ({ body }: Line): number => countedName(body).models ?? 1
export const isKeyed = ({ body }: Line): boolean => NOT_A_MODEL.test(body)

export function isNamedLikeModel(line: Line, unit: string): boolean {
  const [name = ''] = countedName(line.body).name.split(':')
  return !isKeyed(line) && (namesAModel(line.price ? line.label.name : name, unit) || isArmed(name))
}

/** The models among the lines under a unit. */
export function modelsNamed(details: readonly Line[], unit: string): number {
  const [stated] = details.flatMap(
    ({ body }) => STATED_SIZE.exec(body)?.slice(1).find(Boolean) ?? [],
  )
  if (stated) return Number(stated)
  // "10 Marines, flamer" straight under the unit's name.
  const opens = (line: Line): boolean =>
    line === details[0] &&
    line.kind === 'other' &&
    !line.bullet &&
    countOf(line) >= FEWEST_THAT_MUST_BE_MODELS &&
    !isCounted(line) &&
    !isGear(line.label)
  const isModel = (line: Line): boolean =>
    line.kind !== 'remark' &&
    !/^\d+ with /i.test(line.body) &&
    (isNamedLikeModel(line, unit) ||
      (/^\d+ [x×] /i.test(line.body) &&
        countOf(line) >= FEWEST_THAT_MUST_BE_MODELS &&
        !namesAWeapon(line.label.name)))
  const first = details.find(isCounted)
  const isMany =
    first && countOf(first) >= FEWEST_THAT_MUST_BE_MODELS - 1 && !namesAWeapon(first.body)
  const opening = details.find(opens)
  if (opening) return countOf(opening)
  const named = sum(details.filter(isModel), countOf)
  // A sergeant alone says nothing of his squad's size.
  return named > 1 ? named : isMany ? countOf(first) : 0
}

/** The models among options on one line, such as "10x Ghoul, Banner". */
export function modelsInline(options: string, unit: string): number {
  const items = options
    .replace(/\([^()]*\)/g, '')
    .replace(/\[[^[\]]*pts\]/gi, '')
    .split(/[,:[\]]/)
  return sum(items, (item) => {
    const { name, models = 0, copies = 1 } = countedName(item.trim())
    // A count with no "x" is part of the option's name, which only models have.
    const isMany =
      models >= FEWEST_THAT_MUST_BE_MODELS && (isGroupName(unit) || /^ ?\d+ [^x×]/i.test(item))
    return namesAModel(name, unit) || (isMany && !namesAWeapon(name)) ? copies * models : 0
  })
}
