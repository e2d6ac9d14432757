import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, expect, it } from 'vitest'
import { builtRelease } from '../../scripts/lib/release.js'
import { download, reads, taps, usePhones } from '../support/phone'
import { rowsIn } from '../support/raw-database'

// The release is built from git, and is driven by its own helpers and by the labels that it had.

const newPhone = usePhones()
const release = builtRelease()
const { guide, tap } = await import(pathToFileURL(join(release, 'scripts/lib/tour/guide.js')).href)
const site = mkdtempSync(join(tmpdir(), 'adjutant-'))
afterAll(() => rmSync(site, { recursive: true }))

function deploy(build) {
  rmSync(site, { recursive: true })
  cpSync(build, site, { recursive: true })
}

/** Plays a game of each ruleset, each with a correction, and gives their addresses. */
async function playInRelease(page) {
  const old = guide(page, () => undefined)
  async function unfold(title) {
    const summary = page.locator('summary', { hasText: title }).last()
    await summary.waitFor()
    await page.locator('html:not([data-shielded])').waitFor()
    await summary.click()
  }
  const strike = (entry) => old.taps('Log', entry, 'Strike', /^Correct/)
  const games = {}
  async function leave(name) {
    await reads(page, '· saved')
    games[name] = page.url().match(/.*\/game\/\w+/)[0]
    await page.goto(page.url().replace(/#.*/, '#/'))
  }

  await old.taps(/^Block campaign/, 'Start game', 'Capture', /^Red's Port/, 'Capture')
  await old.taps('Capture', /^Red's Capital/, 'Capture', 'Block lost', 'Red lost a block: Armor')
  await old.taps(/end turn$/)
  await strike(/^Blue captured Red's Port/)
  await old.taps('Table', 'Buy', /^Infantry: \+ Step/, 'Close')
  await leave('campaign')

  await old.taps(/^Victory/)
  await unfold('Saved scenarios')
  await old.type('Save this scenario as', 'River crossing')
  await old.taps('Save', /^House rules/)
  await unfold('Unit costs')
  await old.type('Infantry, a step', '2')
  await unfold('Saved sets and files')
  await old.type('Save these rules as', 'Club rules')
  await old.taps('Save', 'Done', 'Start game', 'Capture', /^Red's Port/, 'Capture')
  await old.taps('Capture', /^Red's Outpost/, 'Capture', /end turn$/)
  await strike(/^Blue captured Red's Outpost/)
  await leave('victory')

  await old.taps(/^Global 1940/, 'Start game', 'Buy', 'Tank: one more', /^Buy for/, 'Capture')
  await old.taps(/^France/, 'Capture, and pick another', /^Yugoslavia/, 'Capture')
  await strike(/^Germany captured Yugoslavia/)
  await leave('global')

  await old.taps(/^Unit Points battle/, 'Start game', 'Add army')
  await old.type('Or paste a list', 'Fen Host 135 pts\n\n5x Earl - 80\n5x Mule - 55')
  await old.taps('Read this list', 'Use for Blue', "Blue's losses")
  await tap(page, 'Half', 'Earl')
  await tap(page, 'Half', 'Mule')
  await strike(/^Blue's Mule/)
  await leave('battle')
  return games
}

/** What each game's screen says in the release, and what it says of the same figures today. */
const FIGURES = {
  campaign: [
    / 0 PP \+7 from 4 places .*Blue 20 Red 0 .*Blue \+13 33 /,
    /CASH 0 PP INCOME \+7 from 4 cities .*BLUE 20 RED 0 .*Blue CASH 33 INCOME \+13 /,
  ],
  global: [
    / 34 IPC \+44 34 land .*Axis 7 of 12 Allies 13 of 16 .*Britain \+60 55 .*France \+15 9 /,
    /CASH 34 IPC .*INCOME \+44 34 land .*Axis 7 .*Allies 13 .*Britain 55 \+60 .*France 9 \+15 /,
  ],
  battle: [
    /Blue 0 Red 40 .*Earl 80 pts .*Mule 55 pts/,
    /BLUE 0 RED 40 .*Earl 80 pts .*Mule 55 pts/,
  ],
  victory: [
    / 10 PP \+8 from 4 places .*Blue \+12 22 /,
    /CASH 10 PP .*INCOME \+8 from 4 cities .*Blue CASH 22 INCOME \+12 /,
  ],
}
const TABLES = ['games', 'entries', 'armies', 'scenarios', 'houseRules', 'drafts']
const rowsOf = (page) => Promise.all(TABLES.map((table) => rowsIn(page, table)))

it('keeps all that the first release stored, also beside a tab that still runs it', async () => {
  deploy(join(release, 'dist'))
  const { page: oldTab, context, server, errors } = await newPhone({ folder: site })
  await oldTab.goto(server.url)
  await oldTab.waitForFunction(() => navigator.serviceWorker.controller)
  const games = await playInRelease(oldTab)
  for (const [name, [then]] of Object.entries(FIGURES)) {
    await oldTab.goto(games[name])
    await reads(oldTab, then)
  }
  const released = await rowsOf(oldTab)

  deploy('dist')
  const page = await context.newPage()
  await page.goto(server.url)
  await Promise.all([page.waitForEvent('load'), tap(page, 'Update')])
  for (const [name, [, now]] of Object.entries(FIGURES)) {
    await page.goto(games[name])
    await reads(page, now)
  }
  expect(await rowsOf(page)).toEqual(released)

  // The old tab plays on until today's build has written to its game, and then stops and says why.
  await tap(oldTab, /end turn$/)
  await reads(page, /^Blue's turn Turn 2 .*Red CASH 18 /)
  await taps(page, /end turn$/)
  await reads(oldTab, 'That game needs a newer Adjutant')
  await Promise.all([oldTab.waitForEvent('load'), tap(oldTab, 'Update')])
  await reads(oldTab, /^Red's turn Turn 2 .*Blue CASH 34 /)
  await taps(oldTab, 'Buy', /^Add Infantry/, 'Buy for 2 PP')

  await page.goto(games.campaign)
  await taps(page, 'Buy')
  await page.getByRole('button', { name: /^Add Infantry.* 1 step so far$/ }).waitFor()
  await page.goto(`${server.url}#/settings`)
  const backup = JSON.parse((await download(page)).buffer)
  const corrections = backup.games.map(
    ({ entries }) => entries.filter(({ kind }) => kind === 'correct').length,
  )
  expect(corrections).toEqual([1, 1, 1, 1])
  expect(
    ['armies', 'scenarios', 'houseRules'].map((kind) => backup[kind].map(({ item }) => item.name)),
  ).toEqual([['Fen Host'], ['River crossing'], ['Club rules']])
  expect(errors).toEqual([])
})
