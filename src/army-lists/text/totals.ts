import { exact, sum } from '@/core/model/lists'
import { outlineOf, type Entry, type Habits, type Outline, type Sorted } from './outline'
import { isBare } from './price'
import { isArmyName } from './vocabulary'

// Titles, battle sizes and headings have costs too. Where words do not tell them, arithmetic does.

/** Few units cost this much, and few armies less. */
const ARMY_SIZED = 1000
const GAME_SIZE_STEP = 250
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

/** Whether the first entry is the title, from how the list reads with it and without it. */
function titleVerdict(first: Entry, whole: Outline, rest: Outline): 'yes' | 'maybe' | 'no' {
  const [next] = rest.entries
  if (!next) return 'no'
  const cost = first.price.spaced ?? first.price.cost ?? 0
  const others = costOfAll(rest.entries)
  const stated = statedTotal(rest)?.price?.cost
  if (stated === costOfAll(whole.entries) && stated !== others) return 'no'
  if (stated === others && cost >= others) return 'yes'

  const between = rest.skipped.filter(
    ({ line }) => line.number > first.line.number && line.number < next.line.number,
  )
  if (between.some(({ role }) => role === 'size')) return 'yes'
  const isInSection = rest.skipped.some(
    ({ role, line }) =>
      role === 'heading' && !line.isMarkedHeading && line.number < first.line.number,
  )
  if (isInSection || (first.label.models && cost < ARMY_SIZED)) return 'no'
  const afterNext = others - (next.price.cost ?? 0)
  if (looksLikeBattleSize(next) && afterNext > 0 && isAbout(cost, afterNext)) return 'yes'
  if (isArmyName(first.label.name) && cost >= 0.9 * others) return 'yes'

  const standsApart =
    between.length > 0 ||
    (next.line.afterBlank &&
      (next.details.length > first.details.length ||
        rest.entries.slice(1).some(({ line }) => !line.afterBlank)))
  const isRound = cost % GAME_SIZE_STEP === 0
  if (cost >= ARMY_SIZED) {
    if (isAbout(cost, others) || (isRound && (standsApart || others >= 0.7 * cost))) return 'yes'
    return cost > others ? 'maybe' : 'no'
  }
  if (rest.entries.length < 2 || !isAbout(cost, others)) return 'no'
  const isSmallGame =
    cost >= 2 * GAME_SIZE_STEP && rest.entries.length > 2 && (isRound || cost === others)
  return isSmallGame || (standsApart && cost === others) ? 'yes' : 'maybe'
}

function recast(sorted: readonly Sorted[], entry: Entry, role: Sorted['role']): Sorted[] {
  return sorted.map((each) => (each.line === entry.line ? { ...each, role } : each))
}

/** The outline without the title, and without a battle size in a language that is not known. */
export function withoutTitle(
  sorted: readonly Sorted[],
  habits: Habits,
): { outline: Outline; title?: Entry; mayBeTitle?: Entry } {
  const whole = outlineOf(sorted, habits)
  const [title] = whole.entries
  if (!title) return { outline: whole }
  const untitled = recast(sorted, title, 'remark')
  const outline = outlineOf(untitled, habits)
  const verdict = titleVerdict(title, whole, outline)
  if (verdict !== 'yes')
    return { outline: whole, mayBeTitle: verdict === 'maybe' ? title : undefined }
  const [next, ...units] = outline.entries
  const isSize =
    next &&
    units.length > 0 &&
    looksLikeBattleSize(next) &&
    !isAbout(title.price.cost ?? 0, costOfAll(outline.entries))
  return { title, outline: isSize ? outlineOf(recast(untitled, next, 'size'), habits) : outline }
}

/** Lines that are worded like headings, but do not cost what stands under them. */
export function strayHeadings({ entries, skipped }: Outline): Sorted[] {
  const headings = skipped.filter(({ role }) => role === 'heading')
  return headings.filter(({ line, price }, index) => {
    if (!price || isBare(price) || line.isMarkedHeading) return false
    const end = headings[index + 1]?.line.number ?? Infinity
    const under = entries.filter((each) => each.line.number > line.number && each.line.number < end)
    return costOfAll(under) !== price.cost
  })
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
