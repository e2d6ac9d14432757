import { describe, expect, it } from 'vitest'
import { FORMAT } from '@/core/ledger/format'
import { press } from '../../scripts/lib/tour/guide.js'
import { download, endTurns, reads, readsTurn, startGame, taps, usePhones } from '../support/phone'
import { putRows, rowsIn } from '../support/raw-database'

const newPhone = usePhones()

async function playedPhone() {
  const phone = await newPhone()
  await startGame(phone)
  await endTurns(phone.page, 4)
  await readsTurn(phone.page, 'Blue', 3)
  return phone
}

describe('a corrupted row', () => {
  it('opens the game up to it, is kept for export, and is left behind by playing on', async () => {
    const { page } = await playedPhone()
    const rows = await rowsIn(page, 'entries')
    rows[2].entry.step.effects = 'spoilt by a cosmic ray'
    await putRows(page, { entries: [rows[2]] })
    await page.reload()
    await readsTurn(page, 'Blue', 2, /· .*Entry 3 could not be read.*2 unread rows/)

    await taps(page, 'Export')
    const { games, salvage } = JSON.parse((await download(page)).buffer)
    expect(games[0].entries).toHaveLength(2)
    expect(JSON.parse(salvage[0].raw).entries).toEqual(rows)

    await endTurns(page, 1)
    await readsTurn(page, 'Red', 2)
    await expect.poll(() => page.title()).toContain('(played on)')
    await page.reload()
    await readsTurn(page, 'Red', 2)
    await expect.poll(() => page.title()).toContain('(played on)')
    const after = await rowsIn(page, 'entries')
    expect(after.filter(({ copyId }) => copyId === rows[0].copyId)).toEqual(rows)
    expect(after).toHaveLength(4 + 3)
  })

  it('takes neither Home nor another game down when it is the set-up and the summary', async () => {
    const phone = await playedPhone()
    const { page } = phone
    const [[game], [copy]] = [await rowsIn(page, 'games'), await rowsIn(page, 'copies')]
    await startGame(phone)
    await putRows(page, {
      games: [{ ...game, setup: null }],
      copies: [{ ...copy, name: 'Spoilt', summary: 7, updatedAt: 'never' }],
    })
    await taps(page, 'Home', /^Spoilt/)
    await reads(page, 'That game could not be read')
    const { salvage } = JSON.parse((await download(page)).buffer)
    expect(JSON.parse(salvage[0].raw).entries).toHaveLength(4)
    await taps(page, 'Home', 'Continue')
    await endTurns(page, 1)
    await readsTurn(page, 'Red', 1)
  })
})

describe('an older app', () => {
  it('refuses to write to a game that a newer one has played on, and says why', async () => {
    const { page } = await playedPhone()
    const [copy] = await rowsIn(page, 'copies')
    await putRows(page, { copies: [{ ...copy, format: FORMAT + 1 }] })
    await taps(page, /end turn$/)
    await reads(page, 'That game needs a newer Adjutant')
    expect(await rowsIn(page, 'entries')).toHaveLength(4)
  })

  it('refuses to write to a newer database, and says why', async () => {
    const { page } = await playedPhone()
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open('adjutant', 20)
          opening.onupgradeneeded = () => opening.result.createObjectStore('novelties')
          opening.onsuccess = () => resolve(opening.result.close())
        }),
    )
    await taps(page, /end turn$/)
    await reads(page, 'That game needs a newer Adjutant')
    await taps(page, 'Home', /^Block campaign/)
    await press(page.getByRole('button', { name: 'Start game' }))
    await reads(page, 'A newer version of Adjutant has stored data here')
    expect(await rowsIn(page, 'entries')).toHaveLength(4)
    expect(await rowsIn(page, 'copies')).toHaveLength(1)
  })
})

describe('an unexpected error', () => {
  it('shows a way out, which leads back to the game', async () => {
    const { page } = await playedPhone()
    await page.evaluate(() => (Date.prototype.getTime = null))
    await taps(page, 'Log')
    await reads(page, /Something went wrong.*Go to Home.*Make a backup/)
    await taps(page, 'Try again')
    await readsTurn(page, 'Blue', 3, /· saved.*Red collected/)
  })
})
