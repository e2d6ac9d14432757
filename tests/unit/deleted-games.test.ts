import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { beforeEach, describe, expect, it } from 'vitest'
import { db } from '@/storage/database'
import { daysLeft, purgeDeleted } from '@/storage/deleted-games'
import { markDeleted, readPlaythrough } from '@/storage/playthroughs'
import { converted, store, wipe } from '../support/backups'

const at = (day) => (20_000 + day) * 86_400_000
const daily = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index)

const MONTHLY = daily(0, 6).map((month) => 31 * month)

/** Deletes the game on the first day, and reads the clock on each of the others. */
async function isKeptAfter([deletedOn, ...days]) {
  await markDeleted('game', at(deletedOn))
  for (const day of days) await purgeDeleted(at(day))
  return (await db.entries.where('[copyId+seq]').equals(['game', 0]).count()) > 0
}

async function startAfresh() {
  await wipe()
  await store('game', converted(1))
}
beforeEach(startAfresh)

describe('a deleted game', () => {
  it.each([
    ['was 400 days behind, and is put right', [-400, 0]],
    ['was behind for a while, and has been right for 29 days', [-400, -400, ...daily(0, 29)]],
    ['was 400 days behind, and then 31 days ahead', [-400, 0, 31]],
    ['is 31 days ahead once', [0, 31, 0]],
    ['is a year ahead for a day', [0, 365, 365, 366, 1]],
    ['is ahead on two occasions', [0, 31, 1, 33, 2]],
    ['is a day ahead on the last day', [0, ...daily(1, 29), 30.5]],
  ])('is kept when the clock %s', async (_, days) => {
    expect(await isKeptAfter(days)).toBe(true)
  })

  it.each([
    ['daily', [0, ...daily(1, 37)]],
    ['monthly', MONTHLY],
    ['daily, after being a year ahead once', [0, 365, ...daily(1, 38)]],
    ['daily, after being a year behind once', [0, -365, ...daily(1, 38)]],
  ])('is erased in the end when the clock is read %s', async (_, days) => {
    expect([await isKeptAfter(days), await db.games.count()]).toEqual([false, 0])
  })

  it('lasts its 30 days whenever the clock is set, and by however much', async () => {
    const days = fc.array(fc.integer({ min: 0, max: 29 }), { minLength: 1, maxLength: 8 })
    const check = async (later, setAt, by) => {
      await startAfresh()
      const real = [0, ...later.sort((a, b) => a - b)]
      const shown = real.map((day, index) => (index > setAt ? day + by : day))
      expect(await isKeptAfter(shown)).toBe(true)
    }
    await fc.assert(fc.asyncProperty(days, fc.nat(7), fc.integer({ min: -900, max: 900 }), check), {
      seed: 12,
      numRuns: 60,
    })
  })

  it('has all its days again when it is deleted a second time', async () => {
    await isKeptAfter([0, ...daily(1, 29)])
    await markDeleted('game', undefined)
    expect(await isKeptAfter([29, 100])).toBe(true)
    expect(daysLeft(await readPlaythrough('game'), at(105))).toBe(25)
  })

  it('is never said to have more than 30 days', () => {
    expect(daysLeft({ deletedAt: at(400) }, at(0))).toBe(30)
  })

  it('leaves its set-up to a copy whose gameId is spoilt', async () => {
    await store('fork', converted(2))
    await db.copies.update('fork', { gameId: 'spoilt' })
    expect([await isKeptAfter(MONTHLY), await db.games.count()]).toEqual([false, 1])
  })
})
