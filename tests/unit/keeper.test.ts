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
import { useOutbox } from '@/stores/outbox'
import { loadAllMessages } from '@/text/i18n'
import { BLUE, gameOf, Table } from '../support/table'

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
  return { ...all, write: async (...given) => (await held.write, all.write(...given)) }
})
vi.mock('@/storage/read-ledger', async (real) => {
  const all = await real()
  return { ...all, openGame: async (id) => (await held.read, all.openGame(id)) }
})
vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw))
const { write } = await vi.importActual('@/storage/write-ledger')
const { openGame } = await vi.importActual('@/storage/read-ledger')
await loadAllMessages()

const act = (action) => () => ({ kind: 'act', action: { actor: BLUE, ...action }, waive: [] })
const gain = (amount) => act({ kind: 'convert-resource', amount })
const storedIn = async (copyId) => lengthOf((await openGame(copyId)).ledger)
const leavePage = () =>
  held.listeners.forEach(({ name, listener }) => name === 'pagehide' && listener())

function hold(what) {
  let release
  held[what] = new Promise((resolve) => (release = resolve))
  return release
}

let keeper
function freshPage() {
  keeper?.close()
  Object.assign(held, { write: null, read: null, listeners: [] })
  setActivePinia(createPinia())
  keeper = useOpenGame()
}

/** Opens a long game as far as its snapshot, and gives the way to let its entries be read. */
async function onSnapshot(spoil = () => undefined) {
  const table = new Table()
  for (let entry = 0; entry < 210; entry++) table.play('convert-resource', { amount: 1 })
  await addPlaythrough(table.ledger, { copyId: 'long', name: 'Long', createdAt: 1, updatedAt: 1 })
  await spoil()
  const release = hold('read')
  void keeper.open('long', true)
  await expect.poll(() => keeper.status).toBe('open')
  return release
}

beforeEach(async () => {
  await Promise.all(db.tables.map((table) => table.clear()))
  for (const id of ['a', 'b']) await createGame(gameOf(), id, id, 1)
  freshPage()
})
afterEach(() => keeper.close())

describe('a summary that cannot be read', () => {
  it('is worked out again as its game opens', async () => {
    const before = await db.copies.get('a')
    await db.copies.update('a', { summary: { players: 'spoilt' } })
    await keeper.open('a')
    expect(await db.copies.get('a')).toEqual(before)
  })
})

describe('a tap', () => {
  afterEach(() => vi.restoreAllMocks())

  it.each(['', 'd'.repeat(65)])('is stored although the device id was spoilt (%#)', async (id) => {
    held.device = id
    freshPage()
    held.device = 'phone'
    await keeper.open('a')
    await keeper.commit(act({ kind: 'end-turn' }))
    await keeper.settled()
    expect(await storedIn('a')).toBe(1)
  })

  it('that throws says that nothing has changed', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined)
    await keeper.open('a')
    const faulty = () => {
      throw new Error('A fault')
    }
    expect(await keeper.commit(faulty)).toBeNull()
    expect(useNotice().current.text).toContain('nothing has changed')
  })
})

describe('taps behind a slow write', () => {
  async function threeTaps() {
    await keeper.open('a')
    const release = hold('write')
    for (const amount of [1, 2, 3]) await keeper.commit(gain(amount))
    return release
  }

  it('all show at once, and are stored even if another game is opened', async () => {
    const release = await threeTaps()
    expect([keeper.ledger.state.players[0].treasury, keeper.writing]).toEqual([16, 3])
    const opening = keeper.open('b')
    release()
    await opening
    expect([await storedIn('a'), await storedIn('b'), lengthOf(keeper.ledger)]).toEqual([3, 0, 0])
  })

  it('all get a spare when the page is left, and are stored once, in order, if it comes back', async () => {
    const release = await threeTaps()
    leavePage()
    expect(useOutbox().taps.map(({ intent }) => intent.action.amount)).toEqual([1, 2, 3])
    release()
    await expect.poll(() => keeper.unsaved + keeper.writing).toBe(0)
    const rows = await db.entries.toArray()
    expect(rows.map(({ entry }) => entry.step.action.amount)).toEqual([1, 2, 3])
  })
})

describe('a tap on a snapshot', () => {
  it('is stored in its own game, even if another is opened first', async () => {
    const release = await onSnapshot()
    const tapped = keeper.commit(gain(1))
    const opening = keeper.open('b')
    release()
    await Promise.all([tapped, opening])
    expect([await storedIn('long'), await storedIn('b')]).toEqual([211, 0])
  })

  it('is refused if the record turns out to be damaged, and the damage is shown', async () => {
    const release = await onSnapshot(() => db.entries.delete(['long', 100]))
    const tapped = keeper.commit(gain(1))
    release()
    expect([await tapped, keeper.damage?.cause, await db.copies.count()]).toEqual([
      null,
      'missing',
      3,
    ])
    expect(useNotice().current.text).toContain('nothing has changed')
  })
})

describe('the draft that a tap was made from', () => {
  beforeEach(async () => {
    await writeDraft('a', 'order', 'two tanks')
    await keeper.open('a')
  })

  it('stays used up after a reload that finds the tap still waiting', async () => {
    hold('write')
    await keeper.commit(gain(1), 'order')
    leavePage()
    const [spare] = useOutbox().taps
    freshPage()
    useOutbox().hold(spare)
    await keeper.open('a')
    await expect.poll(() => storedIn('a')).toBe(1)
    expect(useDrafts().get('a', 'order')).toBeUndefined()
  })

  it('comes back if another tab overtakes the tap', async () => {
    const [release, endTurn] = [hold('write'), act({ kind: 'end-turn' })]
    await keeper.commit(endTurn, 'order')
    await write('a', (await openGame('a')).ledger, endTurn(), { id: 'other', device: 'd', at: 1 })
    release()
    await keeper.settled()
    expect([await storedIn('a'), useDrafts().get('a', 'order')]).toEqual([1, 'two tanks'])
  })
})
