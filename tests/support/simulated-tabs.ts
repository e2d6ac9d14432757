import { GAME_STORAGE } from '@/storage/game-storage'
import { GameSync } from '@/sync/game-sync'
import { spareChangedIn, SpareTaps } from '@/sync/spare-taps'
import { webStorage } from './web-storage'

const NEVER = new Promise(() => undefined)
const nextTask = () => new Promise(setImmediate)

/**
 * Tabs of one browser on the real database. Nothing that takes time happens by itself: each paint,
 * storage call and event from another tab waits in `steps` until the test lets it happen.
 */
export class SimulatedBrowser {
  items = webStorage()
  tabs = []
  steps = []
  ids = 0
  everRefused = new Set()

  /** `fate` is what becomes of a storage call: it works, fails, or lands and reports failure. */
  async step(index, fate = 'works') {
    if (this.steps.length === 0) return
    const { tab, kind } = this.steps[index % this.steps.length]
    // Each tab's paints, events and calls keep their own order.
    const first = this.steps.findIndex((each) => each.tab === tab && each.kind === kind)
    await this.steps.splice(first, 1)[0].run(fate)
    await nextTask()
  }

  async finishSteps() {
    await nextTask()
    while (this.steps.length > 0) await this.step(0)
  }

  close(tab) {
    this.tabs = this.tabs.filter((each) => each !== tab)
    this.steps = this.steps.filter((step) => step.tab !== tab)
  }

  /** Tells each watcher of a game what is stored of it now. */
  notify(playthroughs) {
    for (const tab of this.tabs)
      for (const { copyId, next } of tab.watchers)
        next(playthroughs.find((each) => each.copyId === copyId))
  }

  openTab() {
    const tab = { id: `tab${this.ids++}`, watchers: new Set() }
    const later = (kind, job) =>
      this.tabs.includes(tab)
        ? new Promise((resolve, reject) =>
            this.steps.push({ tab, kind, run: (fate) => job(fate).then(resolve, reject) }),
          )
        : NEVER
    const call =
      (name) =>
      (...given) =>
        later('call', async (fate) => {
          const value = fate === 'fails' ? undefined : await GAME_STORAGE[name](...given)
          if (fate !== 'works') throw new Error(`${name} ${fate}`)
          return value
        })
    const change = (key, newValue) => {
      if (this.items.getItem(key) === newValue) return
      if (newValue === null) this.items.removeItem(key)
      else this.items.setItem(key, newValue)
      for (const other of this.tabs.filter((each) => each !== tab))
        this.steps.push({
          tab: other,
          kind: 'event',
          run: () => other.sync.pending.noteSpare(...spareChangedIn({ key, newValue })),
        })
    }
    const shared = new SpareTaps(this.items)
    const own = new SpareTaps({ setItem: change, removeItem: (key) => change(key, null) })
    tab.sync = new GameSync({
      storage: {
        ...Object.fromEntries(Object.keys(GAME_STORAGE).map((name) => [name, call(name)])),
        watch(copyId, next) {
          const watcher = { copyId, next }
          tab.watchers.add(watcher)
          return () => tab.watchers.delete(watcher)
        },
      },
      spares: {
        all: () => shared.all(),
        put: (tap) => own.put(tap),
        remove: (id) => own.remove(id),
      },
      readDrafts: async () => undefined,
      afterPaint: () => later('paint', async () => undefined),
      newId: () => `game${this.ids++}`,
      now: () => 1,
      newStamp: () => ({ id: `tap${this.ids++}`, device: tab.id, at: 1 }),
      playedOnName: (name) => name,
      labelOf: ({ kind }) => kind,
      onChange: () => undefined,
      onSettled: ({ stamp, notCounted }) => notCounted && this.everRefused.add(stamp.id),
    })
    this.tabs.push(tab)
    return tab
  }
}
