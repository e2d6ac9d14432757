import type { Fates } from './fire'
import type { Force, Remnant } from './force'

/** 160 MB, which a phone can still spare. */
const MOST_CELLS = 20_000_000

export class TooIntricate extends Error {}

/** The chance of each pair of remnants: a row for each of the attacker's. */
export class Grid {
  private readonly rows: (Float64Array | undefined)[] = []
  private cells = 0

  constructor(private readonly defenders: Force) {}

  has({ id }: Remnant): boolean {
    return this.rows[id] !== undefined
  }

  at(attacker: Remnant, defender: Remnant): number {
    const row = this.rows[attacker.id]
    return row && defender.id < row.length ? (row[defender.id] ?? 0) : 0
  }

  add(attacker: Remnant, defender: Remnant, chance: number): void {
    const row = this.row(attacker.id)
    row[defender.id] = (row[defender.id] ?? 0) + chance
  }

  /** Both sides fire before losses leave, so their fates are independent. */
  addAll(attackers: Fates, defenders: Fates, chance: number): void {
    const { ids, chances, count } = defenders
    for (let each = 0; each < attackers.count; each++) {
      const row = this.row(attackers.ids[each] ?? 0)
      const weight = chance * (attackers.chances[each] ?? 0)
      for (let other = 0; other < count; other++) {
        const id = ids[other] ?? 0
        row[id] = (row[id] ?? 0) + weight * (chances[other] ?? 0)
      }
    }
  }

  release({ id }: Remnant): void {
    this.cells -= this.rows[id]?.length ?? 0
    this.rows[id] = undefined
  }

  private row(id: number): Float64Array {
    const old = this.rows[id]
    const needed = this.defenders.remnants.length
    if (old && old.length >= needed) return old
    const row = new Float64Array(Math.ceil(needed * 1.25))
    if (old) row.set(old)
    this.cells += row.length - (old?.length ?? 0)
    if (this.cells > MOST_CELLS) throw new TooIntricate()
    while (this.rows.length < id) this.rows.push(undefined)
    return (this.rows[id] = row)
  }
}
