import { headOf, lengthOf, type Ledger } from '@/core/ledger/ledger'
import { leads, mergeCopies, type CopyMerge } from '@/core/merging/merge-copies'
import { recordAfter } from '@/core/merging/publish'
import type { Id } from '@/core/model/values'
import { change } from '@/storage/database'
import type { Playthrough } from '@/storage/playthrough'
import { readPlaythrough } from '@/storage/playthroughs'
import { openGame } from '@/storage/read-ledger'
import { retirePlaythrough } from '@/storage/retire-playthrough'
import { isSameGame } from '@/storage/stored-playthroughs'
import { appendEntries } from '@/storage/write-ledger'
import type { JoinPorts } from './join'

interface Fork {
  playthrough: Playthrough
  ledger: Ledger
}

/** Two stored copies of one game, and what merging them would give. */
export interface ForkMerge extends CopyMerge {
  /** The one that the player was in, and the other. */
  own: Fork
  other: Fork
  /** The one of them that goes on. */
  base: Fork
}

async function readFork(copyId: Id): Promise<Fork | undefined> {
  const opened = await openGame(copyId)
  return opened.status === 'open' && !opened.damage && !opened.playthrough.deletedAt
    ? opened
    : undefined
}

/** A linked copy always goes on, since other phones have it too. */
export async function planMerge(
  ownId: Id,
  otherId: Id,
  ports: JoinPorts,
): Promise<ForkMerge | undefined> {
  const [own, other] = await Promise.all([readFork(ownId), readFork(otherId)])
  if (!own || !other || ownId === otherId || !isSameGame(own.ledger.game, other.ledger.game))
    return undefined
  const linked = [own, other].find(({ playthrough }) => playthrough.link)
  const base = linked ?? (leads(own.ledger, other.ledger) ? own : other)
  const carried = (base === own ? other : own).ledger
  // Two phones that merge the same two files get the same entries.
  if (!linked)
    return { own, other, base, ...mergeCopies(base.ledger, carried, headOf(base.ledger) ?? '') }
  const { replica } = await ports.open(linked.playthrough.copyId)
  const merge = await replica.read(({ tree }) =>
    mergeCopies(base.ledger, carried, ports.newId(), (id) => tree.has(id)),
  )
  return { own, other, base, ...merge }
}

/** Stores just what was previewed. False if either copy has moved on since. */
export async function applyMerge(
  { own, other, base, items, ledger }: ForkMerge,
  ports: JoinPorts,
): Promise<boolean> {
  const { copyId, link } = base.playthrough
  let isCurrent = true
  async function store(carry: () => unknown): Promise<void> {
    for (const fork of [own, other]) {
      const now = await readPlaythrough(fork.playthrough.copyId)
      isCurrent &&=
        now?.head === headOf(fork.ledger) && now.link?.table === fork.playthrough.link?.table
    }
    if (!isCurrent) return
    await carry()
    await retirePlaythrough(own.playthrough, other.playthrough, copyId, ports.now())
  }
  // If a later merge sets one of them aside, its card comes to this phone.
  const carried = items.flatMap(({ tap, entry }) =>
    entry ? { entry, tap: { ...tap, stamp: { ...tap.stamp, device: ports.device } } } : [],
  )
  if (link) {
    const { replica } = await ports.open(copyId)
    await replica.change(({ records }) =>
      store(
        () =>
          carried.length > 0 &&
          records.make(recordAfter(records.tree.head, ports.newId(), carried)),
      ),
    )
  } else
    await change(() =>
      store(() => appendEntries(copyId, ledger, lengthOf(base.ledger), ports.now())),
    )
  return isCurrent
}
