import { readFileSync } from 'node:fs'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { findChromiumForTests, launchChromium } from '../../scripts/lib/chromium.js'
import { serveBuild } from '../../scripts/lib/serve.js'
import { ready, tap } from '../../scripts/lib/tour/guide.js'
import { stored } from '../../scripts/lib/tour/readiness.js'

/** Gives a test file fresh phones, each with its own server for the build. */
export function usePhones(args = []) {
  let browser
  const cleanUps = []
  beforeAll(async () => {
    browser = await launchChromium(args, findChromiumForTests())
  })
  afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())))
  afterAll(() => browser.close())

  return async ({ base = '/', folder = 'dist', ...options } = {}) => {
    const server = await serveBuild(base, folder)
    const context = await browser.newContext({
      viewport: { width: 360, height: 740 },
      hasTouch: true,
      // A tap would wait for each sheet to stop rising.
      reducedMotion: 'reduce',
      ...options,
    })
    cleanUps.push(() => context.close(), server.stop)
    const errors = []
    context.on('weberror', (error) => errors.push(String(error.error())))
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    return { server, context, errors, page: await context.newPage() }
  }
}

export const textOf = async (page) => (await page.locator('#app').innerText()).replace(/\s+/g, ' ')

export const reads = (page, text) => expect.poll(() => textOf(page)).toMatch(text)

/** The header of a block campaign names that turn, and `rest` matches what follows it. */
export const readsTurn = (page, player, round, rest = /· saved/) =>
  reads(page, new RegExp(`^${player}'s turn (Blue vs Red · )?Turn ${round} of 10 ${rest.source}`))

export async function taps(page, ...names) {
  for (const name of names) await tap(page, name)
}

/** Reloads once all that was shown is stored. */
export async function reload(page) {
  await ready(page)
  await page.evaluate(stored)
  await page.reload()
}

export async function startGame({ page, server }) {
  await page.goto(server.url)
  await taps(page, /^Block campaign/, 'Start game')
  await readsTurn(page, 'Blue', 1)
}

export async function endTurns(page, count) {
  const whoseTurn = () => page.getByRole('heading', { level: 1 }).innerText()
  for (let turn = 0; turn < count; turn++) {
    const before = await whoseTurn()
    await tap(page, /end turn$/)
    await expect.poll(() => whoseTurn()).not.toBe(before)
  }
}

/** Taps Download, and gives the file as a file input takes it. */
export async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), tap(page, 'Download')])
  const buffer = readFileSync(await file.path())
  return { name: file.suggestedFilename(), mimeType: 'text/plain', buffer }
}

export async function importFile(page, file) {
  await page.goto(page.url().replace(/(#.*)?$/, '#/settings'))
  await page.getByRole('button', { name: 'Import a backup' }).waitFor()
  await page.locator('input[type=file]').setInputFiles(file)
}
