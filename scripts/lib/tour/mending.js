import { guide } from './guide.js'

/**
 * Corrections, backups, and what shows when storage fails.
 * @param {import('./guide.js').Page} page
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function mending(page, stop) {
  const { taps, visit } = guide(page, stop)
  await taps(/^Block campaign/, 'Start game', 'Capture', /^Red's Capital/, /^Capture Red/)
  await taps(
    /end turn$/,
    /end turn$/,
    'Buy',
    /^Whole block/,
    /^Add Armor/,
    /^Add Armor/,
    /^Buy for/,
  )
  await visit('entry', /end turn$/, 'Log', /^Blue captured/)
  await visit('strike', 'Delete entry')
  await visit('edit', 'Close', 'Edit')
  await visit('past', 'Close', /^Red collected/, 'Add before this')
  await visit('insert', 'Capture', /^Blue's Port/, 'Preview the correction')
  await taps(/^Correct/)
  await visit('corrected', 'Log')

  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype
    addEventListener('room', () => (IDBObjectStore.prototype.add = add))
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await taps('Table', /end turn$/)
  await page.getByRole('alert').waitFor()
  await stop('unsaved')
  await visit('backup', 'Export')
  await page.evaluate(() => dispatchEvent(new Event('room')))
  const [file] = await Promise.all([page.waitForEvent('download'), taps('Download')])
  await page.getByText('· saved').waitFor()

  await taps('Home', 'Settings')
  const picker = page.locator('input[type=file]')
  await picker.setInputFiles({
    name: 'notes.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('Milk'),
  })
  await page.getByText('not made by Adjutant').waitFor()
  await stop('import-refused')
  await picker.setInputFiles(await file.path())
  await page.getByText('already here').waitFor()
  await stop('imported')
}
