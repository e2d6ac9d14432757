import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { standingOf } from '@/core/queries/standing'
import { download, importFile, reads, startGame, taps, usePhones } from '../support/phone'
import { putRows, rowsIn } from '../support/raw-database'
import { Table } from '../support/table'

const newPhone = usePhones(['--js-flags=--max-old-space-size=512'])

const fileOf = (text) => ({ name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(text) })

async function phoneWithGame() {
  const phone = await newPhone()
  await startGame(phone)
  const [[game], [copy]] = [await rowsIn(phone.page, 'games'), await rowsIn(phone.page, 'copies')]
  return { ...phone, game, copy }
}

describe('Home', () => {
  it('keeps Continue for a real game after a look at a sample', async () => {
    const { page } = await phoneWithGame()
    await taps(page, 'Home', 'Try a sample', 'Sample: Victory', 'Home')
    await reads(page, /Earlier games.*Sample: Victory/i)
    await taps(page, 'Continue')
    await reads(page, "Blue's turn Blue vs Red · Turn 1")
  })

  it('counts a forked game once in the records, as it was finished last', async () => {
    const { page, copy } = await phoneWithGame()
    const wonBy = (side, updatedAt) => ({
      ...copy,
      copyId: side,
      updatedAt,
      summary: standingOf(new Table().record({ kind: 'finish', concededTo: side }).state),
    })
    await putRows(page, { copies: [wonBy('a', 1), wonBy('b', 2)] })
    await taps(page, 'Home')
    await page.getByText('Players’ records').click()
    await reads(page, 'Red 1 0 0 Blue 0 0 1')
  })

  it('lists, backs up and deletes a stored game whose names refer in a ring', async () => {
    const { page, game, copy, errors } = await phoneWithGame()
    const [ringed, summary] = structuredClone([game, copy.summary])
    ringed.setup.players[0].name.of = summary.players[0].name.of = 'p1'
    await putRows(page, {
      games: [{ ...ringed, id: 'ring' }],
      copies: [{ ...copy, copyId: 'ring', gameId: 'ring', name: 'Ring', summary, updatedAt: 1 }],
    })
    await taps(page, 'Home', 'Options for Ring', 'Delete', 'Delete game', 'Settings')
    await reads(page, /Ring.*Kept for at least 30 more days/)
    const file = await download(page)
    await reads(page, 'Ring is damaged')
    await importFile(page, file)
    await reads(page, 'Blue vs Red: already here The file also holds 1 damaged item')
    expect(errors).toEqual([])
  })
})

describe('import', () => {
  it('says what became of a name', async () => {
    const { page } = await phoneWithGame()
    await taps(page, 'Home', 'Settings')
    const backup = JSON.parse((await download(page)).buffer)
    const games = [{ ...backup.games[0], name: 'Final', renamedAt: 5 }]
    await importFile(page, fileOf(JSON.stringify({ ...backup, games, checksum: undefined })))
    await reads(page, '“Blue vs Red” is now called “Final”')
    await importFile(page, fileOf(JSON.stringify(backup)))
    await reads(page, 'Final: already here The file calls it “Blue vs Red”')
  })

  it.each([
    ['[', 40_000_000, 'more than 32 levels deep'],
    ['{},', 15_000_000, 'more than 200,000 items'],
  ])('refuses megabytes of %s under a heap of 512 MB', async (piece, times, cause) => {
    const { page, server } = await newPhone()
    await page.goto(server.url)
    // Playwright is slow to hand over so large a buffer.
    const folder = mkdtempSync(join(tmpdir(), 'adjutant-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const path = join(folder, 'backup.txt')
    writeFileSync(path, `{"app":"adjutant","games":[${piece.repeat(times)}0]}`)
    await importFile(page, path)
    await reads(page, cause)
  })
})
