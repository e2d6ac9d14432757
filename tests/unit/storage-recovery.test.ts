import 'fake-indexeddb/auto'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { db, reconnect } from '@/storage/database'
import { createGame } from '@/storage/write-ledger'
import { backUpAll, backUpGame } from '@/stores/backups'
import { useGameList } from '@/stores/game-list'
import { useNotice } from '@/stores/notice'
import { useOpenGame } from '@/stores/open-game'
import { loadAllMessages } from '@/text/i18n'
import { gameOf } from '../support/table'

// Storage is real and the clock is not. An export first does whatever `slow.before` does.
const slow = vi.hoisted(() => ({ before: null }))
vi.mock('@/storage/export', async (real) => {
  const all = await real()
  const delayed =
    (read) =>
    async (...given) => (await slow.before?.(), read(...given))
  return { ...all, exportGame: delayed(all.exportGame), exportAll: delayed(all.exportAll) }
})
vi.stubGlobal('requestAnimationFrame', (draw) => setImmediate(draw))
await loadAllMessages()

const never = () => new Promise(() => undefined)
let files

function refuseOpening(name) {
  const request = { error: new DOMException('No', name) }
  setImmediate(() => request.onerror({ target: request }))
  return request
}

/** Lets a minute pass, or less if the job ends. */
async function hasEnded(job) {
  let ended = false
  void job.then(() => (ended = true))
  for (let second = 0; second < 60 && !ended; second++) {
    await vi.advanceTimersByTimeAsync(1000)
    await new Promise(setImmediate)
  }
  return ended
}

beforeEach(async () => {
  reconnect()
  await Promise.all(db.tables.map((table) => table.clear()))
  for (const id of ['a', 'b']) await createGame(gameOf(), id, id, 1)
  setActivePinia(createPinia())
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] })
  vi.spyOn(console, 'warn').mockImplementation(() => undefined)
  files = []
  slow.before = null
  vi.stubGlobal('navigator', { share: async (data) => void files.push(...data.files) })
})
afterEach(() => {
  useOpenGame().close()
  vi.useRealTimers()
  vi.restoreAllMocks()
})

describe('a backup', () => {
  const gamesSent = async () => JSON.parse(await files[0].text()).games.map(({ name }) => name)

  it('waits for as long as storage goes on answering', async () => {
    slow.before = async () => {
      for (let batch = 0; batch < 60; batch++) {
        await db.entries.count()
        vi.advanceTimersByTime(2000)
      }
    }
    await backUpGame('b', 'b', 'share')
    expect([useNotice().current, await gamesSent()]).toEqual([null, ['b']])
  })

  it.each([
    ['one game', () => backUpGame('a', 'a', 'share')],
    ['everything', () => backUpAll('share')],
  ])('of %s falls back on the open game if storage never answers', async (_, backUp) => {
    await useOpenGame().open('a')
    slow.before = never
    expect(await hasEnded(backUp())).toBe(true)
    expect(await gamesSent()).toEqual(['a'])
  })

  it.each([
    ['W'.repeat(10_000), /^W{50,} \d{4}-\d\d-\d\d\.adjutant\.txt$/],
    ['🎲'.repeat(80), /^(🎲){20,} \d{4}-\d\d-\d\d\.adjutant\.txt$/u],
    ['..a\nb\u202e/c: d', /^a b -c - d \d{4}/],
  ])('has a name that a file system takes (%#)', async (name, expected) => {
    await backUpGame('a', name, 'share')
    expect(Buffer.byteLength(files[0].name)).toBeLessThanOrEqual(255)
    expect(files[0].name).toMatch(expected)
  })
})

describe('a database that would not open', () => {
  it('is tried again by the next query, and by no more than that', async () => {
    reconnect()
    const opening = vi
      .spyOn(indexedDB, 'open')
      .mockImplementation(() => refuseOpening('AbortError'))
    await expect(db.copies.count()).rejects.toThrow()
    await new Promise(setImmediate)
    await expect(db.transaction('r', db.copies, () => db.copies.count())).rejects.toThrow()
    await new Promise(setImmediate)
    expect(opening).toHaveBeenCalledTimes(2)
    opening.mockRestore()
    expect(await db.copies.count()).toBe(2)
  })

  it('is not given up for memory after one refusal', async () => {
    vi.resetModules()
    const { backend } = await import('@/storage/backend')
    vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => refuseOpening('InvalidStateError'))
    expect(await backend()).toBe('disk')
  })

  it('does not leave Home loading for ever if it never answers', async () => {
    await import('@/storage/list-playthroughs')
    const library = useGameList()
    const opening = vi.spyOn(indexedDB, 'open').mockImplementation(() => ({}))
    const refreshing = library.refresh()
    await hasEnded(vi.dynamicImportSettled())
    await hasEnded(refreshing)
    expect(library.status).toBe('failed')
    opening.mockRestore()
    await library.refresh()
    expect([library.status, library.games.length]).toEqual(['ready', 2])
  })
})
