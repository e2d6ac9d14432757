import type { Entry, SecretEvent, Step, UndoableEntry } from '../ledger/entry'
import type { Game } from '../ledger/game'
import { firstRepeat } from '../model/lists'
import type { Items, SavedKind } from '../model/saved-items'
import type { Id } from '../model/values'
import { idsOf, used } from './mention'
import { Register, type Flaw } from './register'
import { inSetup } from './setup-mentions'
import { inStep } from './step-mentions'

/** What an entry does to the steps that stand. */
interface Swap {
  entry: Id
  out: Step[]
  into: Step[]
}

/** Follows which steps stand, as replay does, without working out any table. */
class StandingSteps {
  private readonly standing = new Map<Id, Step>()
  private readonly everMade = new Set<Id>()
  private readonly undoable = new Set<Id>()
  private readonly done: Swap[] = []
  private undone: Swap[] = []

  follow(entry: Exclude<Entry, SecretEvent>): Swap | Flaw {
    const swap = 'target' in entry ? this.takeBack(entry.kind, entry.target) : this.record(entry)
    if ('code' in swap) return swap
    for (const { id } of swap.out) this.standing.delete(id)
    for (const step of swap.into) this.standing.set(step.id, step)
    return swap
  }

  private record(entry: UndoableEntry): Swap | Flaw {
    const { strike, replace, insert, subject } =
      entry.kind === 'correct'
        ? entry
        : { strike: [], replace: [], insert: undefined, subject: entry.step.id }
    const fresh = entry.kind === 'act' ? entry.step : insert?.step
    const changed = [...strike, ...idsOf(replace)]
    const doubled = fresh && this.everMade.has(fresh.id) ? fresh.id : firstRepeat(changed)
    if (doubled) return { code: 'doubled-id', id: doubled }
    const unknown = [...changed, insert?.before, subject === fresh?.id ? undefined : subject].find(
      (id) => id && !this.standing.has(id),
    )
    if (unknown) return { code: 'unknown-id', id: unknown }

    const out = changed.flatMap((id) => this.standing.get(id) ?? [])
    const swap = { entry: entry.id, out, into: fresh ? [...replace, fresh] : replace }
    if (fresh) this.everMade.add(fresh.id)
    this.undoable.add(entry.id)
    this.done.push(swap)
    this.undone = []
    return swap
  }

  private takeBack(kind: 'undo' | 'redo', target: Id): Swap | Flaw {
    if (!this.undoable.has(target)) return { code: 'unknown-id', id: target }
    const [from, to] = kind === 'undo' ? [this.done, this.undone] : [this.undone, this.done]
    const swap = from.at(-1)?.entry === target ? from.pop() : undefined
    if (!swap) return { entry: target, out: [], into: [] }
    const reversed = { entry: target, out: swap.into, into: swap.out }
    to.push(reversed)
    return reversed
  }
}

/** Checks a game's entries one by one, in their order. It is of no more use after a flaw. */
export class FlawFinder {
  readonly inOpening: Flaw | undefined
  private readonly register = new Register()
  private readonly steps = new StandingSteps()

  constructor({ rules, setup }: Game) {
    this.inOpening = this.register.exchange([], inSetup(rules, setup))
  }

  inNext(entry: Entry): Flaw | undefined {
    if (entry.kind === 'secret') return this.register.exchange([], used('player', [entry.player]))
    const swap = this.steps.follow(entry)
    return 'code' in swap
      ? swap
      : this.register.exchange(swap.out.flatMap(inStep), swap.into.flatMap(inStep))
  }
}

/** The first flaw in a game, with the index of its entry unless it is in the set-up or the rules. */
export function flawInGame(
  game: Game,
  entries: readonly Entry[],
): (Flaw & { entry?: number }) | undefined {
  const finder = new FlawFinder(game)
  if (finder.inOpening) return finder.inOpening
  for (const [index, entry] of entries.entries()) {
    const flaw = finder.inNext(entry)
    if (flaw) return { ...flaw, entry: index }
  }
  return undefined
}

export function flawInList(ids: readonly Id[]): Flaw | undefined {
  const id = firstRepeat(ids)
  return id === undefined ? undefined : { code: 'doubled-id', id }
}

/** The first flaw in a scenario or a set of house rules. An army list has no ids. */
export function flawInItem(item: Items[SavedKind]): Flaw | undefined {
  if ('changes' in item) return flawInList(item.changes.map(({ setting }) => setting))
  if (!('setup' in item)) return undefined
  // A scenario keeps the targets of teams that have left it. They are dealt again as a game starts.
  const endings = item.rules.endings?.filter(({ kind }) => kind !== 'victory-cities')
  return new Register().exchange([], inSetup({ ...item.rules, endings }, item.setup))
}
