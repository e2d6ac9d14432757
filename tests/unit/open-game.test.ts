import 'fake-indexeddb/auto'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { lengthOf } from '@/core/ledger/ledger'
import { db } from '@/storage/database'
import { writeDraft } from '@/storage/drafts'
import { addPlaythrough, createGame } from '@/storage/write-ledger'
import { useDrafts } from '@/stores/drafts'
import { useNotice } from '@/stores/notice'
import { useOpenGame } from '@/stores/open-game'
import { SpareTaps } from '@/sync/spare-taps'
import { loadAllMessages } from '@/text/i18n'
import { BLUE, gameOf, RED, Table } from '../support/table'
import { webStorage } from '../support/web-storage'

// Storage is real. Its reads and writes can be held back, and the page can be left.
const held = vi.hoisted(() => ({ write: null, read: null, listeners: [], device: 'phone' }))
vi.mock('@vueuse/core', async (real) => ({
  ...(await real()),
  useIntervalFn: () => undefined,
  useLocalStorage: () => ({ value: held.device }),
  useEventListener: (name, listener) => held.listeners.push({ name, listener }),
}))
vi.mock('@/storage/write-ledger', async (real) => {
  const all = await real()
  return { ...all, writeTap: async (...given) => (await held.write, all.writeTap(...given)) }
})
vi.mock('@/storage/read-ledger', async (real) => {
  const all = await real()
  return { ...all, openGame: async (id) => (await held.read, all.openGame(id)) }
})
vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw))
const { writeTap } = await vi.importActual('@/storage/write-ledger')
const { openGame } = await vi.importActual('@/storage/read-ledger')
await loadAllMessages()

const act = (action) => () => ({ kind: 'act', action: { actor: BLUE, ...action }, waive: [] })
const gain = (amount) => act({ kind: 'convert-resource', amount })
const storedIn = async (copyId) => lengthOf((await openGame(copyId)).ledger)
async function otherWriter(copyId, ...intents) {
  for (const intent of intents) {
    const { ledger } = await openGame(copyId)
    await writeTap(copyId, ledger, {
      intent,
      stamp: { id: `other${lengthOf(ledger)}`, device: 'd', at: 1 },
    })
  }
}
const leavePage = () =>
  held.listeners.forEach(({ name, listener }) => name === 'pagehide' && listener())

function hold(what) {
  let release
  held[what] = new Promise((resolve) => (release = resolve))
  return release
}

let store
function freshPage() {
  store?.close()
  Object.assign(held, { write: null, read: null, listeners: [] })
  setActivePinia(createPinia())
  store = useOpenGame()
}

/** Opens a long game as far as its snapshot, and gives the way to let its entries be read. */
async function onSnapshot(spoil = () => undefined) {
  const table = new Table()
  for (let entry = 0; entry < 210; entry++) table.play('convert-resource', { amount: 1 })
  await addPlaythrough(table.ledger, { copyId: 'long', name: 'Long', createdAt: 1, updatedAt: 1 })
  await spoil()
  const release = hold('read')
  void store.open('long', true)
  await expect.poll(() => store.status).toBe('open')
  return release
}

beforeEach(async () => {
  vi.stubGlobal('localStorage', webStorage())
  await Promise.all(db.tables.map((table) => table.clear()))
  for (const id of ['a', 'b']) await createGame(gameOf(), id, id, 1)
  freshPage()
})
afterEach(() => store.close())

describe('a summary that cannot be read', () => {
  it('is worked out again as its game opens', async () => {
    const before = await db.copies.get('a')
    await db.copies.update('a', { summary: { players: 'spoilt' } })
    await store.open('a')
    expect(await db.copies.get('a')).toEqual(before)
  })
})

describe('a tap', () => {
  afterEach(() => vi.restoreAllMocks())

  it.each(['', 'd'.repeat(65)])('is stored although the device id was spoilt (%#)', async (id) => {
    held.device = id
    freshPage()
    held.device = 'phone'
    await store.open('a')
    store.commit(act({ kind: 'end-turn' }))
    await store.retry()
    expect(await storedIn('a')).toBe(1)
  })

  it('that throws says that nothing has changed', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined)
    await store.open('a')
    const faulty = () => {
      throw new Error('A fault')
    }
    expect(store.commit(faulty)).toBeNull()
    expect(useNotice().current.text).toContain('nothing has changed')
  })
})

describe('taps behind a slow write', () => {
  async function threeTaps() {
    await store.open('a')
    const release = hold('write')
    for (const amount of [1, 2, 3]) store.commit(gain(amount))
    return release
  }

  it('all show at once, and are stored even if another game is opened', async () => {
    const release = await threeTaps()
    expect([store.ledger.state.players[0].treasury, store.saveState]).toEqual([16, 'saving'])
    const opening = store.open('b')
    release()
    await opening
    await store.retry()
    expect([await storedIn('a'), await storedIn('b'), lengthOf(store.ledger)]).toEqual([3, 0, 0])
  })

  it('all get a spare when the page is left, and are stored once, in order, if it comes back', async () => {
    const release = await threeTaps()
    leavePage()
    expect(new SpareTaps(localStorage).all().map(({ intent }) => intent.action.amount)).toEqual([
      1, 2, 3,
    ])
    release()
    await expect.poll(() => store.saveState).toBe('saved')
    const rows = await db.entries.toArray()
    expect(rows.map(({ entry }) => entry.step.action.amount)).toEqual([1, 2, 3])
  })
})

describe('a tap that is overtaken', () => {
  const endTurn = (actor) => act({ kind: 'end-turn', actor })

  async function overtaken() {
    await store.open('a')
    const release = hold('write')
    store.commit(endTurn(BLUE))
    await otherWriter('a', endTurn(BLUE)(), endTurn(RED)())
    return release
  }

  it('does not count in the same player’s next turn, and stays in view until it is dismissed', async () => {
    ;(await overtaken())()
    await store.retry()
    freshPage()
    await store.open('a')
    expect([await storedIn('a'), store.ledger.state.turn, store.saveState]).toMatchObject([
      2,
      { round: 2, player: BLUE },
      'saved',
    ])
    expect(store.notCounted).toMatchObject([
      { notCounted: 'turn-moved', label: expect.stringContaining('Blue') },
    ])
    store.dismissNotCounted('a')
    freshPage()
    await store.open('a')
    expect(store.notCounted).toEqual([])
  })

  it('is told of at once, and kept for its own game, if another is on screen', async () => {
    const release = await overtaken()
    await store.open('b')
    release()
    await store.retry()
    expect([useNotice().current.text, store.notCounted]).toEqual([
      expect.stringContaining('not counted'),
      [],
    ])
    await store.open('a')
    expect(store.notCounted).toHaveLength(1)
  })

  it('while a long game is read is not moved into the turn that is found', async () => {
    const release = await onSnapshot()
    store.commit(endTurn(BLUE))
    await otherWriter('long', endTurn(BLUE)(), endTurn(RED)())
    release()
    await store.retry()
    expect([await storedIn('long'), store.notCounted.length]).toEqual([212, 1])
  })
})

describe('a waiting tap whose game is damaged', () => {
  it('makes no new playthrough until the player opens that game', async () => {
    vi.spyOn(console, 'warn').mockImplementation(() => undefined)
    await otherWriter('a', gain(1)(), gain(2)())
    await store.open('a')
    hold('write')
    store.commit(gain(3))
    leavePage()
    freshPage()
    await db.entries.delete(['a', 1])
    await store.open('b')
    await store.retry()
    expect(await db.copies.count()).toBe(2)
    await store.open('a')
    await store.retry()
    expect([await db.copies.count(), await storedIn(store.playthrough.copyId)]).toEqual([3, 2])
    vi.restoreAllMocks()
  })
})

describe('a game that is slow to open', () => {
  it('neither holds up nor replaces one that is asked for after it', async () => {
    const release = await onSnapshot()
    held.read = null
    await store.open('a')
    expect(store.playthrough.copyId).toBe('a')
    release()
    await storedIn('long')
    expect([store.playthrough.copyId, lengthOf(store.ledger)]).toEqual(['a', 0])
  })
})

describe('a tap on a snapshot', () => {
  it('is stored in its own game, even if another is opened first', async () => {
    const release = await onSnapshot()
    store.commit(gain(1))
    const opening = store.open('b')
    release()
    await opening
    await store.retry()
    expect([await storedIn('long'), await storedIn('b')]).toEqual([211, 0])
  })

  it('shows at once as saving, outlasts a killed page, and is decided again on the entries', async () => {
    await onSnapshot()
    const cash = () => store.ledger.state.players[0].treasury
    const before = cash()
    store.commit(gain(1))
    store.commit(gain(2))
    store.commit(({ done }) => ({ kind: 'undo', target: done.top.entry.id }))
    expect([cash() - before, store.saveState, store.withHistory]).toEqual([1, 'saving', undefined])
    freshPage()
    await store.open('long', true)
    await store.retry()
    expect([await storedIn('long'), cash() - before, store.saveState]).toEqual([213, 1, 'saved'])
  })

  it('makes no new playthrough of a damaged record after a reload', async () => {
    await onSnapshot(() => db.entries.delete(['long', 100]))
    store.commit(gain(1))
    freshPage()
    await store.open('long', true)
    await store.retry()
    expect([store.notCounted.length, store.damage?.cause, await db.copies.count()]).toEqual([
      1,
      'missing',
      3,
    ])
  })

  it('does not count if the record turns out to be damaged, and the damage is shown', async () => {
    const release = await onSnapshot(() => db.entries.delete(['long', 100]))
    store.commit(gain(1))
    release()
    await store.retry()
    expect([store.notCounted.length, store.damage?.cause, await db.copies.count()]).toEqual([
      1,
      'missing',
      3,
    ])
    expect([lengthOf(store.ledger), await db.entries.count()]).toEqual([100, 209])
  })
})

describe('the draft that a tap was made from', () => {
  beforeEach(async () => {
    await writeDraft('a', 'order', 'two tanks')
    await store.open('a')
  })

  it('stays used up after a reload that finds the tap still waiting', async () => {
    hold('write')
    store.commit(gain(1), 'order')
    leavePage()
    freshPage()
    await store.open('a')
    await expect.poll(() => storedIn('a')).toBe(1)
    expect(useDrafts().get('a', 'order')).toBeUndefined()
  })

  it('comes back if another tab overtakes the tap', async () => {
    const [release, endTurn] = [hold('write'), act({ kind: 'end-turn' })]
    store.commit(endTurn, 'order')
    await otherWriter('a', endTurn())
    release()
    await expect.poll(() => useDrafts().get('a', 'order')).toBe('two tanks')
    expect(await storedIn('a')).toBe(1)
  })

  it('does not take with it a new one that is begun before the write', async () => {
    const release = hold('write')
    store.commit(gain(1), 'order')
    useDrafts().set('a', 'order', 'one ship')
    release()
    await store.retry()
    await store.open('a')
    expect([await storedIn('a'), useDrafts().get('a', 'order')]).toEqual([1, 'one ship'])
  })
})
