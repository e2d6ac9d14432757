import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import dump from '../fixtures/format-1/phone.json'
import { download, importFile, reads, taps, usePhones } from '../support/phone'
import { restorePhone, rowsIn } from '../support/raw-database'

// The dump is all that the released build left in Chromium after some play: each table with its keys,
// indexes and rows, and web storage. The figures below are those that its screens showed.

const newPhone = usePhones()
const rowsOf = (table) => dump.tables.find(({ name }) => name === table).rows

async function releasedPhone(changes = {}) {
  const { page, server, errors } = await newPhone()
  await restorePhone(page, server, { ...dump, ...changes })
  const open = (route) => page.goto(`${server.url}#${route}`)
  const openGame = (name) =>
    open(`/game/${rowsOf('copies').find((row) => row.name === name).copyId}`)
  return { page, errors, open, openGame }
}

describe('a phone that the first release has used', () => {
  it('lists its games and opens each with the same figures', async () => {
    const { page, errors, open, openGame } = await releasedPhone()
    await open('/')
    await reads(page, /Battle .*750 points.*World .*Round 1 · Soviet Union to play.*Long .*Turn 1/)
    await openGame('World')
    await reads(
      page,
      /^Soviet Union's turn .*· saved.* 37 IPC to spend INCOME \+37 from 29 territories/,
    )
    await reads(page, /Britain 55 \+60 .*France 9 \+15 .*Germany 72 \+44 /)
    await openGame('Battle')
    await reads(page, /750 points · saved BLUE 87 RED 0 /)
    await openGame('Long')
    await reads(
      page,
      /^Red's turn Long · Turn 1 of 10 · saved.* 10 PP .*Blue CASH 419 INCOME \+10 /,
    )
    expect(errors).toEqual([])
  })

  it('stores the tap that was waiting, and rewrites no old row', async () => {
    const { page, errors, openGame } = await releasedPhone()
    await openGame('Campaign')
    await reads(
      page,
      /^Blue's turn Campaign · Turn 2 of 10 · saved.* 11 PP .*BLUE 8 RED 0 .*Red CASH 20 INCOME \+10 /,
    )
    const entries = await rowsIn(page, 'entries')
    expect(entries.filter(({ format }) => format === 1)).toEqual(rowsOf('entries'))
    expect(entries).toHaveLength(rowsOf('entries').length + 1)
    expect(await rowsIn(page, 'games')).toEqual(rowsOf('games'))
    expect(errors).toEqual([])
  })

  it('merges a backup of that release with the game as it has gone on here', async () => {
    const { page, server, errors } = await newPhone()
    const file = JSON.parse(
      readFileSync('tests/fixtures/format-1/block-campaign.backup.json', 'utf8'),
    )
    const asFile = (contents) => ({
      name: 'old.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(JSON.stringify(contents)),
    })
    const [whole] = file.games
    Object.assign(file, { games: [whole], checksum: undefined })
    const entries = whole.entries.slice(0, 4)
    await page.goto(server.url)
    await importFile(
      page,
      asFile({
        ...file,
        games: [{ ...whole, entries, head: entries.at(-1).id }],
      }),
    )
    await reads(page, /: added/)
    await taps(page, 'Home', 'Continue', /end turn$/)
    await importFile(page, asFile(file))
    await taps(page, /^Merge/)
    await reads(page, /Kept as it is, with \d+ entries of its own/)
    await taps(page, 'Keep both')
    await reads(page, /conflicting copy/)
    await taps(page, /^Options/, /^Merge two copies/)
    await reads(page, /Kept as it is/)
    await taps(page, 'Merge')
    await reads(page, /one game again/)
    const copies = await rowsIn(page, 'copies')
    expect(copies.map(({ deletedAt }) => !!deletedAt).sort()).toEqual([false, true])
    const kept = (await rowsIn(page, 'entries')).filter(
      ({ copyId }) => copyId === copies.find(({ deletedAt }) => !deletedAt).copyId,
    )
    expect(kept.map(({ entry }) => entry.id).slice(0, whole.entries.length)).toEqual(
      whole.entries.map(({ id }) => id),
    )
    expect(errors).toEqual([])
  })

  it('still has its half-filled order, army list and set-up', async () => {
    const { page, errors, open, openGame } = await releasedPhone()
    await openGame('World')
    await taps(page, /^Buy/)
    await page
      .getByRole('button', { name: /^Add Artillery, 4 IPC · att 2 · def 2 · move 1, 3 so far$/ })
      .waitFor()
    await open('/armies')
    await taps(page, 'Add army')
    await reads(page, /2 units · 235 pts/)
    await open('/new/victory')
    await expect
      .poll(() => page.getByRole('textbox', { name: 'Game name' }).inputValue())
      .toBe('Next Sunday')
    expect(errors).toEqual([])
  })

  it('still has its half-made count of blocks', async () => {
    // The count belongs to the turn that the waiting tap would end.
    const { page, openGame } = await releasedPhone({ localStorage: {} })
    await openGame('Campaign')
    await taps(page, 'Score', /^Half strength/)
    await reads(page, /Armor 0 recorded so far · 4 UPs each to Red 2 /)
  })

  it('backs up every game, saved item and damaged row', async () => {
    const { page, open } = await releasedPhone()
    await open('/settings')
    const backup = JSON.parse((await download(page)).buffer)
    expect(backup.games.map(({ name }) => name).sort()).toEqual([
      'Battle',
      'Campaign',
      'Long',
      'World',
    ])
    for (const table of ['armies', 'scenarios', 'houseRules'])
      expect(new Set(backup[table].map(({ item }) => item))).toEqual(
        new Set(rowsOf(table).map(({ item }) => item)),
      )
    expect(backup.salvage).toEqual(rowsOf('salvage'))
  })
})
