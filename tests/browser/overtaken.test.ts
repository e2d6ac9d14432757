import { describe, expect, it } from 'vitest'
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
import { holdWrites, rowsIn } from '../support/raw-database'
import { centreOf, stampedInput } from '../support/stamped-input'

const newPhone = usePhones()

async function backupOf(page) {
  await taps(page, 'Home', 'Settings')
  const file = await download(page)
  await taps(page, 'Home', 'Continue')
  return file
}

/** Runs in the page. This phone's own entries cannot be stored until `window.hasRoom` is set. */
function failOwnEntries() {
  const { add } = IDBObjectStore.prototype
  IDBObjectStore.prototype.add = function (row, ...rest) {
    if (!window.hasRoom && row.entry?.device === localStorage.getItem('adjutant.device'))
      throw new DOMException('Full', 'QuotaExceededError')
    return add.call(this, row, ...rest)
  }
}

/** Its last tap was still unsaved when a backup brought two later turns. */
async function overtakenPhone() {
  const [phone, other] = [await newPhone(), await newPhone()]
  const { page } = phone
  await startGame(phone)
  await endTurns(page, 1)
  await other.page.goto(other.server.url)
  await importFile(other.page, await backupOf(page))
  await reads(other.page, 'added')
  await taps(other.page, 'Home', 'Continue')
  await endTurns(other.page, 2)
  await readsTurn(other.page, 'Red', 2)

  await page.evaluate(failOwnEntries)
  await endTurns(page, 1)
  await readsTurn(page, 'Blue', 2, /· not saved/)
  await taps(page, 'Home')
  await importFile(page, await backupOf(other.page))
  await expect.poll(() => rowsIn(page, 'entries')).toHaveLength(3)
  await page.evaluate(() => (window.hasRoom = true))
  await taps(page, 'Home', 'Continue')
  return page
}

describe('a tap that could not be saved', () => {
  it('does not end a later turn that a backup brings, and stays in view as not counted', async () => {
    const page = await overtakenPhone()
    const notCounted = /· saved.*Not counted: Red .*another turn/
    await readsTurn(page, 'Red', 2, notCounted)
    await page.reload()
    await readsTurn(page, 'Red', 2, notCounted)
    await taps(page, 'Dismiss')
    await page.reload()
    await readsTurn(page, 'Red', 2)
    expect(await textOf(page)).not.toContain('Not counted')
    expect(await rowsIn(page, 'entries')).toHaveLength(3)
  })

  it('is dismissed by a double tap that does not reach what is beneath the banner', async () => {
    const page = await overtakenPhone()
    await taps(page, 'Cities')
    const { first, touch } = await stampedInput(page)
    const run = await first(touch(await centreOf(page.getByRole('button', { name: 'Dismiss' }))))
    await expect.poll(() => textOf(page)).not.toContain('Not counted')
    await run.after(100)
    expect(await textOf(page)).not.toContain('Nothing is damaged')
    // This shows what the second tap would have done.
    await run.later()
    await reads(page, 'Nothing is damaged')
  })
})

describe('a game that is left before it has opened', () => {
  it('does not pass what its menu was asked to do on to the next one', async () => {
    const phone = await newPhone()
    const { page } = phone
    await startGame(phone)
    await taps(page, 'Home', /^Block campaign/, 'Start game')
    await readsTurn(page, 'Blue', 1)
    const played = page.url()
    await taps(page, 'Home', /^Options for Blue vs Red$/)

    await holdWrites(page)
    await taps(page, /^Finish/, 'Continue')
    await page.evaluate(() => (window.isFree = true))
    await endTurns(page, 1)
    await readsTurn(page, 'Red', 1)
    expect(page.url()).toBe(played)
  })

  it('does not take the place or the address of the one that is opened next', async () => {
    const phone = await newPhone()
    const { page, errors } = phone
    await startGame(phone)
    const slow = page.url()
    await taps(page, 'Home', /^Block campaign/, 'Start game')
    await endTurns(page, 1)
    await readsTurn(page, 'Red', 1)
    const played = page.url()
    await taps(page, 'Home')
    await reads(page, 'Continue')

    await holdWrites(page)
    await page.locator(`a[href="${new URL(slow).hash}"]`).click()
    await page.waitForURL(slow)
    await page.goBack()
    await taps(page, 'Continue')
    const addresses = new Set([page.url()])
    page.on('framenavigated', (frame) => addresses.add(frame.url()))
    await page.evaluate(() => (window.isFree = true))

    await endTurns(page, 1)
    await readsTurn(page, 'Blue', 2)
    expect([[...addresses], errors]).toEqual([[played], []])
  })
})
