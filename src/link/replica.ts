import { FORMAT } from '@/core/ledger/format'
import type { Ledger } from '@/core/ledger/ledger'
import type { Card } from '@/core/merging/chain'
import type { SharedTap } from '@/core/merging/record'
import type { Roster } from '@/core/merging/roster'
import type { Id } from '@/core/model/values'
import { change, NewerData } from '@/storage/database'
import { guarded } from '@/storage/game-storage'
import {
  addLinkRows,
  DamagedRecords,
  linkRowsOf,
  mirrorChain,
  salvageLink,
  type Link,
  type LinkContents,
} from '@/storage/link-rows'
import { readPlaythrough } from '@/storage/playthroughs'
import { LinkChanged, LostTrack } from '@/storage/read-ledger'
import { JobQueue } from '@/sync/job-queue'
import type { Vector } from '../../bin/protocol/table-messages.js'
import { updateFor, vectorOf } from '../../bin/protocol/table-updates.js'
import { TableRecords } from './table-records'

/** A table as far as the database is known to hold it. */
export interface Held {
  link: Link
  ledger: Ledger
  roster: Roster
  cards: Card[]
  vector: Vector
  strays: SharedTap[]
  hasNewer: boolean
  hasRefused: boolean
}

/** What a change works on. `link` may be amended, and `received` added to. */
export interface Work {
  records: TableRecords
  link: Link
  received: LinkContents[]
}

/**
 * A linked game's records in storage. Each change stores its records, the entries that follow from
 * them and the summary in one transaction, and only then lets anything be shown or sent.
 */
export class Replica {
  held?: Held
  /** Taken out during a change. If that fails it is not put back, and the next one reads storage afresh. */
  private loaded?: { records: TableRecords; rows: number }
  private readonly jobs = new JobQueue()

  /** `onStored` gets the updates that this phone has made, in any of its tabs. */
  constructor(
    readonly copyId: Id,
    private readonly now: () => number,
    private readonly onStored: (held: Held, updates: Uint8Array[]) => void,
    private readonly onDamage: () => void,
  ) {}

  change(job: (work: Work) => unknown = () => undefined): Promise<Held> {
    return this.jobs.run(async () => {
      const known = this.loaded
      this.loaded = undefined
      const { records, link, updates } = await guarded(change)(() => this.store(known, job)).catch(
        (error: unknown) => this.giveUp(error),
      )
      this.loaded = { records, rows: link.rows }
      const { tree, roster, hasNewer } = records
      const held = {
        link,
        roster,
        hasNewer,
        ledger: tree.ledger,
        cards: tree.chain.cards(),
        vector: vectorOf(records.doc),
        strays: tree.strays().map(({ tap }) => tap),
        hasRefused: tree.refused.size > 0,
      }
      this.onStored((this.held = held), updates)
      return held
    })
  }

  /** With all that another tab has stored, given the link as it was last seen in storage. */
  async caughtUp({ rows }: Link): Promise<Held> {
    await this.jobs.idle
    return this.held && this.held.link.rows >= rows ? this.held : this.change()
  }

  /** Looks at the records between two changes. */
  async read<Value>(look: (records: TableRecords) => Value): Promise<Value> {
    for (;;) {
      const seen = await this.jobs.run(
        async () => this.loaded && { value: look(this.loaded.records) },
      )
      if (seen) return seen.value
      await this.change()
    }
  }

  updateFor(vector: Vector): Promise<Uint8Array | undefined> {
    return this.read(({ doc }) => updateFor(doc, vector))
  }

  private async store(
    known: Replica['loaded'],
    job: (work: Work) => unknown,
  ): Promise<Pick<Work, 'records' | 'link'> & { updates: Uint8Array[] }> {
    const { copyId } = this
    const playthrough = await readPlaythrough(copyId)
    if (!playthrough) throw new LostTrack()
    const stored = playthrough.link
    if (!stored || stored.table !== (this.held?.link.table ?? stored.table)) throw new LinkChanged()
    if (playthrough.format > FORMAT) throw new NewerData()
    const records = known?.records ?? new TableRecords(stored.table)
    const others =
      known?.rows === stored.rows ? [] : await linkRowsOf(copyId, known?.rows).toArray()
    try {
      records.take(others)
    } catch (cause) {
      throw new DamagedRecords('The records cannot be read', { cause })
    }

    const work: Work = { records, link: stored, received: [] }
    await job(work)
    const made = records.flush()
    const rows = made ? [...work.received, made] : work.received
    if (rows.length > 0 || work.link !== stored) await addLinkRows(copyId, work.link, rows)
    await mirrorChain(playthrough, records.tree.ledger, (id) => records.tree.has(id), this.now())
    const updates = [...(known ? others : []), made].flatMap((row) => row?.update ?? [])
    return { records, link: { ...work.link, rows: stored.rows + rows.length }, updates }
  }

  private async giveUp(error: unknown): Promise<never> {
    if (!(error instanceof DamagedRecords)) throw error
    await change(async () => {
      const playthrough = await readPlaythrough(this.copyId)
      if (playthrough?.link) await salvageLink(playthrough)
    })
    this.onDamage()
    throw new LinkChanged()
  }
}
