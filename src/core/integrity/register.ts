import { NAME_CODES, PLAYER_NAME_CODES } from '../model/default-names'
import type { Id } from '../model/values'
import type { Mention, Thing } from './mention'

export const FLAW_CODES = [
  'name-ring',
  'unknown-name',
  'doubled-id',
  'unknown-id',
  'too-many-things',
] as const

/** Of each kind but units and bonuses. Every step copies these lists, and every screen draws them. */
export const MOST_THINGS = 1000

/** Something that has the right shape, and that play cannot have produced. */
export interface Flaw {
  code: (typeof FLAW_CODES)[number]
  id?: string
}

interface Counts {
  thing: Thing
  id: Id
  made: number
  removed: number
  used: number
}

/**
 * Counts how often the set-up and the steps that stand make, remove and use each id. A step's counts
 * can be taken out again, so neither a correction nor an undo needs the game to be replayed.
 */
export class Register {
  private readonly counts = new Map<string, Counts>()
  private readonly totals = new Map<Thing, number>()
  /** Whose name each name has ever been made from. */
  private readonly owners = new Map<Id, Set<Id>>()
  /** An army takes its units with it unlisted, and after that their ids may be used again. */
  private hasLostAnArmy = false

  /** Takes some mentions out and puts others in. Returns what is then wrong with their ids. */
  exchange(out: readonly Mention[], into: readonly Mention[]): Flaw | undefined {
    const touched = [...this.count(out, -1), ...this.count(into, 1)]
    if ([...this.totals.values()].some((total) => total > MOST_THINGS))
      return { code: 'too-many-things' }
    for (const mention of into) {
      const flaw = this.flawInMention(mention)
      if (flaw) return flaw
    }
    const doubled = touched.find((counts) => this.isDoubled(counts))
    if (doubled) return { code: 'doubled-id', id: doubled.id }
    const unknown = touched.find(({ made, removed, used }) => removed > made || (used && !made))
    return unknown && { code: 'unknown-id', id: unknown.id }
  }

  private count(mentions: readonly Mention[], change: number): Counts[] {
    const touched: Counts[] = []
    for (const mention of mentions) {
      if (mention.as === 'repeated' || mention.as === 'named') continue
      const { as, thing, id } = mention
      const key = `${thing} ${id}`
      const counts = this.counts.get(key) ?? { thing, id, made: 0, removed: 0, used: 0 }
      counts[as] += change
      this.counts.set(key, counts)
      if (as !== 'used' && thing !== 'unit' && thing !== 'bonus')
        this.totals.set(thing, (this.totals.get(thing) ?? 0) + (as === 'made' ? change : -change))
      this.hasLostAnArmy ||= as === 'removed' && thing === 'army'
      touched.push(counts)
    }
    return touched
  }

  private isDoubled({ thing, made, removed }: Counts): boolean {
    return made - removed > 1 && !(thing === 'unit' && this.hasLostAnArmy)
  }

  private flawInMention(mention: Mention): Flaw | undefined {
    if (mention.as === 'repeated') return { code: 'doubled-id', id: mention.id }
    if (mention.as !== 'named') return undefined
    const { thing, id, name } = mention
    const codes = thing === 'player' ? PLAYER_NAME_CODES : NAME_CODES
    if (!codes.includes(name.code)) return { code: 'unknown-name', id: name.code }
    // `of` means the player, where a player and something else have the same id.
    const isShadowed = thing !== 'player' && this.counts.get(`player ${id}`)?.made
    if (name.of === undefined || isShadowed) return undefined
    this.owners.set(id, (this.owners.get(id) ?? new Set<Id>()).add(name.of))
    const reached = new Set([name.of])
    for (const owner of reached) this.owners.get(owner)?.forEach((next) => reached.add(next))
    return reached.has(id) ? { code: 'name-ring', id } : undefined
  }
}
