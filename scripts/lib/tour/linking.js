import { readFileSync } from 'node:fs'
import { guide, ready } from './guide.js'

/**
 * Imports a backup as if its entries had been made again on another phone.
 * @param {import('./guide.js').Page} page
 * @param {string} path
 * @returns {Promise<void>}
 */
async function importAsFork(page, path) {
  const file = JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), checksum: undefined })
  const text = file.replace(/(?<="(parent|head|id)":")[0-9a-f]{20}"/g, (id, _, at) =>
    file.slice(at).startsWith(`${id},"format"`) ? id : `z${id}`,
  )
  await ready(page)
  await page.evaluate(() => (location.hash = '#/settings'))
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'fork.txt', mimeType: 'text/plain', buffer: Buffer.from(text) })
}

/**
 * Linking, as far as one phone can go, and merging. The page is told that it has a relay, whose
 * socket never opens, so that nothing here uses the network.
 * @param {import('./guide.js').Page} page
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function linking(page, stop) {
  const { taps, visit } = guide(page, stop)
  await page.evaluate(() => {
    const { fetch } = window
    Object.assign(window, {
      /** @type {typeof fetch} */
      fetch: async (url, how) =>
        url === 'table.json' ? Response.json({ relay: true }) : fetch(url, how),
      WebSocket: class {
        send = () => undefined
        close = () => undefined
      },
    })
    Object.defineProperty(navigator, 'onLine', { value: true })
  })
  await taps('Join a table')
  await page.getByText('cannot use the camera').waitFor()
  await stop('join')

  await taps('Home', /^Block campaign/, 'Start game', /end turn$/, 'Buy', /^Add Armor/, /^Buy for/)
  await taps('Capture', /^Blue's Port/, /^Capture Blue/, 'More', /^Game options/, /^Back up/)
  const [file] = await Promise.all([page.waitForEvent('download'), taps('Download')])
  await page.locator('dialog').waitFor({ state: 'detached' })
  await importAsFork(page, await file.path())
  await taps(/^Merge/)
  await page.getByText('Left out').waitFor()
  await stop('merge')
  await taps('Merge')
  await page.getByText('one game again').waitFor()

  await visit('link', 'More', /^Link phones/)
  await taps('Show a code')
  await page.getByRole('img', { name: 'Scan to join this table' }).waitFor()
  await stop('invitation')
  await visit('seats', 'Done', /^Play Blue/)
  await visit('unlink', /^Unlink this game/)
  await visit('linked', 'Close')
}
