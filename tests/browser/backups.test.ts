import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { migrated } from '@/formats/migrations/migrate'
import {
  download,
  endTurns,
  importFile,
  reads,
  readsTurn,
  startGame,
  taps,
  textOf,
  usePhones,
} from '../support/phone'
import { putRows, rowsIn } from '../support/raw-database'

const newPhone = usePhones(['--host-resolver-rules=MAP club.test 127.0.0.1'])

const RULESETS = ['block-campaign', 'global-1940', 'victory', 'unit-points']

const dumpOf = (ruleset) => JSON.parse(readFileSync(`tests/fixtures/format-1/${ruleset}.dump.json`))

/** What is stored, less what belongs to one phone. */
/** As it reads in the present format, which is the one that an import writes. */
async function everything(page) {
  const entries = await rowsIn(page, 'entries')
  const copies = (await rowsIn(page, 'copies')).map((copy) => ({
    ...copy,
    entries: entries
      .filter(({ copyId }) => copyId === copy.copyId)
      .map(({ entry, format }) => migrated('entry', entry, format)),
    format: undefined,
    copyId: undefined,
    backedUp: undefined,
    countdown: undefined,
    deletedAt: copy.deletedAt > 0,
  }))
  const tables = [copies.sort((a, b) => a.gameId.localeCompare(b.gameId))]
  tables.push((await rowsIn(page, 'games')).map((game) => migrated('game', game, game.format)))
  for (const table of ['armies', 'scenarios', 'houseRules']) {
    const rows = await rowsIn(page, table)
    tables.push(rows.map(({ format, item, ...row }) => [row, migrated(table, item, format)]))
  }
  return tables
}

async function exportGame(page) {
  await taps(page, 'Home', /^Options for/, /^Back up this game/)
  return download(page)
}

describe('a backup', () => {
  it('brings everything back after the site’s data is wiped', async () => {
    const phone = await newPhone()
    const { page, context, server, errors } = phone
    await startGame(phone)
    await endTurns(page, 3)
    await taps(page, /^Undo/)
    await readsTurn(page, 'Blue', 2)
    for (const ruleset of RULESETS) await putRows(page, dumpOf(ruleset))
    await taps(page, 'Home', 'Settings')
    const file = await download(page)
    const before = await everything(page)
    expect(before.filter((rows) => rows.length === 0)).toEqual([])

    const tools = await context.newCDPSession(page)
    await page.goto('about:blank')
    const origin = new URL(server.url).origin
    await tools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' })
    await page.goto(server.url)
    await reads(page, 'What are you playing?')

    await importFile(page, file)
    await reads(page, 'Blue vs Red: added')
    expect(await everything(page)).toEqual(before)
    await importFile(page, file)
    await reads(page, 'Blue vs Red: already here')
    expect(await everything(page)).toEqual(before)
    expect(errors).toEqual([])
  })

  it('takes a game to another phone and back', async () => {
    const [mine, yours] = [await newPhone(), await newPhone()]
    await startGame(mine)
    await endTurns(mine.page, 1)
    await yours.page.goto(yours.server.url)
    await importFile(yours.page, await exportGame(mine.page))
    await reads(yours.page, 'added')
    await taps(yours.page, 'Home', 'Continue')
    await endTurns(yours.page, 2)
    await importFile(mine.page, await exportGame(yours.page))
    await reads(mine.page, 'Blue vs Red: brought up to date')
    await taps(mine.page, 'Home', 'Continue')
    await readsTurn(mine.page, 'Red', 2, /· saved.*Blue CASH 30 INCOME \+10/)
    expect(await rowsIn(mine.page, 'copies')).toHaveLength(1)
  })

  it('goes to the share sheet as a text file, which imports', async () => {
    const phone = await newPhone()
    const { page } = phone
    await page.addInitScript(() => {
      navigator.canShare = ({ files }) => files.every(({ name }) => name.endsWith('.txt'))
      navigator.share = async ({ files: [file] }) => void (window.shared = await file.text())
    })
    await startGame(phone)
    await taps(page, 'Home', 'Settings', 'Share')
    const buffer = Buffer.from(await (await page.waitForFunction(() => window.shared)).jsonValue())
    await importFile(page, { name: 'shared.txt', mimeType: 'text/plain', buffer })
    await reads(page, 'Blue vs Red: already here')
  })
})

describe('an origin that is not a secure context', () => {
  it('keeps its books, makes backups, and says what it lacks', async () => {
    const { page, server, errors } = await newPhone()
    await startGame({ page, server: { url: server.url.replace('127.0.0.1', 'club.test') } })
    expect(await page.evaluate(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([
      false,
      false,
    ])
    await endTurns(page, 3)
    await reads(page, '· saved')
    await page.reload()
    await readsTurn(page, 'Red', 2, /· saved.*Blue CASH 30 INCOME \+10/)
    await taps(page, 'Home', 'Settings')
    await reads(page, /This browser cannot protect your games.*only when it is opened over HTTPS/)
    expect(JSON.parse((await download(page)).buffer).games[0].entries).toHaveLength(3)
    expect(errors).toEqual([])
  })
})

describe('staying stored', () => {
  it('asks for persistent storage with the first game, and shows the answer', async () => {
    const phone = await newPhone()
    const { page } = phone
    await page.addInitScript(() => {
      let isGranted = false
      navigator.storage.persist = async () => (isGranted = true)
      navigator.storage.persisted = async () => isGranted
    })
    await page.goto(`${phone.server.url}#/settings`)
    await reads(page, 'Your games are not protected')
    await taps(page, 'Home', /^Block campaign/, 'Start game', /end turn$/, 'Home', 'Settings')
    await reads(page, 'Your games are protected')
  })

  it('offers installation where the browser does, and explains it on iOS', async () => {
    const { page, server } = await newPhone()
    await page.goto(server.url)
    await reads(page, 'What are you playing?')
    expect(await textOf(page)).not.toMatch(/Install|Home Screen/)
    await page.evaluate(() => {
      const prompt = () => (window.wasPrompted = true)
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }))
    })
    await taps(page, 'Install')
    expect(await page.evaluate(() => window.wasPrompted)).toBe(true)

    await page.addInitScript(() => (navigator.standalone = false))
    await page.reload()
    await reads(page, /First add Adjutant to your Home Screen.*after a week.*What are you playing/)
  })
})
