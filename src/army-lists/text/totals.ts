import { exact, sum } from '@/core/model/lists'
import { outlineOf, type Entry, type Habits, type Outline, type Sorted } from './outline'
import { isArmyName } from './vocabulary'

// Titles, battle sizes and headings have costs too. Where words do not tell them, arithmetic does.

/** Few units cost this much, and few armies less. */
const ARMY_SIZED = 1000
const BATTLE_SIZE_STEP = 500

export function costOfAll(entries: readonly Entry[]): number {
  return sum(entries, ({ price }) => price.cost ?? 0)
}

/** The greatest, as a list may total its sections too. */
export function statedTotal({ skipped }: Outline): Sorted | undefined {
  return skipped
    .filter(({ role }) => role === 'total')
    .sort((a, b) => (b.price?.cost ?? 0) - (a.price?.cost ?? 0))[0]
}

function looksLikeBattleSize({ price: { cost = 0 }, details }: Entry): boolean {
  return (
    cost >= ARMY_SIZED && cost % BATTLE_SIZE_STEP === 0 && !details.some(({ bullet }) => bullet)
  )
}

function isAbout(stated: number, total: number): boolean {
  return total >= 0.9 * stated && total <= 1.05 * stated
}

/** `rest` is the list as it reads if its first entry is no unit. */
function isTitle(first: Entry, whole: Outline, rest: Outline): boolean {
  const [next] = rest.entries
  if (!next) return false
  const cost = first.price.spaced ?? first.price.cost ?? 0
  const others = costOfAll(rest.entries)
  const stated = statedTotal(rest)?.price?.cost
  if (stated === costOfAll(whole.entries) && stated !== others) return false
  if (stated === others && cost >= others) return true

  const isBetween = ({ line }: Sorted): boolean =>
    line.number > first.line.number && line.number < next.line.number
  if (rest.skipped.some((each) => each.role === 'size' && isBetween(each))) return true
  const isInSection = rest.skipped.some(
    ({ role, line }) =>
      role === 'heading' && !line.isMarkedHeading && line.number < first.line.number,
  )
  if (isInSection || (first.label.models && cost < ARMY_SIZED)) return false
  const afterNext = others - (next.price.cost ?? 0)
  if (looksLikeBattleSize(next) && afterNext > 0 && isAbout(cost, afterNext)) return true

  const isNear = isAbout(cost, others)
  const standsApart =
    rest.skipped.some(isBetween) ||
    (next.line.afterBlank && rest.entries.slice(1).some(({ line }) => !line.afterBlank))
  if (isArmyName(first.label.name) && cost >= 0.9 * others) return true
  if (cost >= ARMY_SIZED) return isNear || standsApart || (cost % 50 === 0 && cost > others / 2)
  if (rest.entries.length < 2) return false
  return (
    (isNear && standsApart) ||
    (cost === others && rest.entries.length > 3) ||
    (cost === others &&
      next.line.afterBlank &&
      first.details.length === 0 &&
      next.details.length > 0)
  )
}

function recast(sorted: readonly Sorted[], entry: Entry, role: Sorted['role']): Sorted[] {
  return sorted.map((each) => (each.line === entry.line ? { ...each, role } : each))
}

/** The outline without the title, and without a battle size in a language that is not known. */
export function withoutTitle(
  sorted: readonly Sorted[],
  habits: Habits,
): { outline: Outline; title?: Entry } {
  const whole = outlineOf(sorted, habits)
  const [title] = whole.entries
  if (!title) return { outline: whole }
  const untitled = recast(sorted, title, 'remark')
  const outline = outlineOf(untitled, habits)
  if (!isTitle(title, whole, outline)) return { outline: whole }
  const [next, ...units] = outline.entries
  const isSize =
    next &&
    units.length > 0 &&
    looksLikeBattleSize(next) &&
    !isAbout(title.price.cost ?? 0, costOfAll(outline.entries))
  return { title, outline: isSize ? outlineOf(recast(untitled, next, 'size'), habits) : outline }
}

/** The entries that each cost what the run after them adds up to, if such runs make the whole list. */
export function subtotalsIn(entries: readonly Entry[]): Entry[] {
  const headings: Entry[] = []
  let owed = 0
  for (const entry of entries) {
    const { cost = 0 } = entry.price
    if (owed === 0 && entry.details.length === 0 && cost > 0) {
      headings.push(entry)
      owed = cost
    } else if ((owed = exact(owed - cost)) < 0) return []
  }
  return owed === 0 && headings.length > 1 && entries.length > 2 * headings.length ? headings : []
}
