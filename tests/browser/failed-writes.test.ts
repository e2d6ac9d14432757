import { describe, expect, it } from 'vitest'
import { press } from '../../scripts/lib/tour/guide.js'
import { download, endTurns, importFile, reads, startGame, taps, usePhones } from '../support/phone'
import { costsShown, keyUnits, openQuickScore, run } from '../support/quick-taps'
import { holdWrites, rowsIn } from '../support/raw-database'

const newPhone = usePhones()

describe('with the quota full', () => {
  async function fullPhone() {
    const phone = await newPhone({ serviceWorkers: 'block' })
    const tools = await phone.context.newCDPSession(phone.page)
    const origin = new URL(phone.server.url).origin
    const setQuota = (quotaSize) =>
      tools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize })
    // Chromium remembers how much room there was, so the quota is small from the start.
    await setQuota(200_000)
    await startGame(phone)
    await endTurns(phone.page, 1)
    await phone.page.evaluate(async () => {
      const opening = indexedDB.open('ballast')
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore('noise', { autoIncrement: true })
      await new Promise((resolve) => (opening.onsuccess = resolve))
      const fits = (size) =>
        new Promise((resolve) => {
          const change = opening.result.transaction('noise', 'readwrite')
          change.objectStore('noise').add(crypto.getRandomValues(new Uint8Array(size)))
          change.oncomplete = change.onabort = ({ type }) => resolve(type === 'complete')
        })
      while (await fits(20_000));
    })
    await setQuota(1)
    return { ...phone, makeRoom: () => setQuota(undefined) }
  }

  it('plays on, says so, outlasts a reload, and stores each entry once when there is room', async () => {
    const { page, makeRoom } = await fullPhone()
    await endTurns(page, 2)
    await reads(page, /Turn 2 · Red to play · not saved.*2 entries are not saved/)
    await page.reload()
    await reads(page, /Turn 2 · Red to play · not saved.*2 entries are not saved/)
    expect(await rowsIn(page, 'entries')).toHaveLength(1)

    await makeRoom()
    await reads(page, /Turn 2 · Red to play · saved.*Blue \+10 30/)
    expect(await rowsIn(page, 'entries')).toHaveLength(3)
  })

  it('shows it in another tab, which stores it after the first has closed', async () => {
    const { page, context, makeRoom } = await fullPhone()
    const second = await context.newPage()
    await second.goto(page.url())
    await reads(second, 'Red to play · saved')
    await endTurns(page, 1)
    await reads(second, 'Turn 2 · Blue to play · not saved')
    await page.goto('about:blank')
    await makeRoom()
    await reads(second, 'Turn 2 · Blue to play · saved')
    expect(await rowsIn(second, 'entries')).toHaveLength(2)
  })

  it('exports what it could not save', async () => {
    const { page } = await fullPhone()
    await endTurns(page, 2)
    await taps(page, 'Export')
    const other = await newPhone()
    await other.page.goto(other.server.url)
    await importFile(other.page, await download(page))
    await reads(other.page, 'Blue against Red: added')
    await taps(other.page, 'Home', 'Continue')
    await reads(other.page, /Turn 2 · Red to play · saved.*Blue \+10 30/)
  })
})

describe('with the connection closed under a write', () => {
  it.each(['and the write lost', 'and the write landing'])('records it once, %s', async (fate) => {
    const phone = await newPhone()
    const { page } = phone
    await startGame(phone)
    await page.evaluate((isLost) => {
      const { add } = IDBObjectStore.prototype
      IDBObjectStore.prototype.add = function (...values) {
        IDBObjectStore.prototype.add = add
        const request = add.apply(this, values)
        this.transaction.db.close()
        window.wasClosed = true
        if (isLost) this.transaction.abort()
        return request
      }
    }, fate.endsWith('lost'))
    await endTurns(page, 3)
    await reads(page, /Turn 2 · Red to play · saved.*Blue \+10 30/)
    expect(await page.evaluate(() => window.wasClosed)).toBe(true)
    expect(await rowsIn(page, 'entries')).toHaveLength(3)
  })

  it('stores the open game again from memory when the browser has wiped the database', async () => {
    const phone = await newPhone()
    const { page, context, server } = phone
    await startGame(phone)
    await endTurns(page, 2)
    await reads(page, 'Turn 2 · Blue to play · saved')
    const address = page.url()
    const tools = await context.newCDPSession(page)
    const origin = new URL(server.url).origin
    await tools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' })
    await taps(page, 'Home', 'Settings')
    expect(JSON.parse((await download(page)).buffer).games[0].entries).toHaveLength(2)
    await page.goto(address)
    await endTurns(page, 1)
    await reads(page, 'Turn 2 · Red to play · saved')
    await page.reload()
    await reads(page, /Turn 2 · Red to play · saved.*Blue \+10 30/)
  })
})

describe('a page that is left under a write', () => {
  it('stores the tap that it had shown when it is next opened', async () => {
    const phone = await newPhone()
    const { page } = phone
    await startGame(phone)
    await holdWrites(page)
    await endTurns(page, 1)
    await reads(page, 'Red to play · saving')
    await page.reload()
    await reads(page, 'Red to play · saved')
    expect(await rowsIn(page, 'entries')).toHaveLength(1)
  })
})

describe('two tabs', () => {
  it('lose nothing when both tap at once, and show the same game', async () => {
    const { page, context, server, errors } = await newPhone()
    await openQuickScore(page, server.url)
    const second = await context.newPage()
    await second.goto(page.url())
    await costsShown(second)
    await Promise.all([
      page.evaluate(keyUnits, { from: 100, count: 30, burst: 10 }),
      second.evaluate(keyUnits, { from: 200, count: 30, burst: 10 }),
    ])
    for (const tab of [page, second])
      await expect.poll(async () => (await costsShown(tab)).length).toBe(60)
    const costs = await costsShown(page)
    expect(await costsShown(second)).toEqual(costs)
    expect(costs.filter((cost) => cost < 200)).toEqual(run(100, 30))
    expect(costs.filter((cost) => cost >= 200)).toEqual(run(200, 30))
    expect(new Set(costs.slice(0, 30).map((cost) => cost < 200)).size, 'they took turns').toBe(2)
    expect(errors).toEqual([])
  })

  it('end a turn once when both end it at the same moment', async () => {
    const phone = await newPhone()
    await startGame(phone)
    const second = await phone.context.newPage()
    await second.goto(phone.page.url())
    const tabs = [phone.page, second]
    const buttons = tabs.map((tab) => tab.getByRole('button', { name: /end turn$/ }))
    for (const button of buttons) await button.click({ trial: true })
    await holdWrites(second)
    for (const button of buttons) await press(button)
    await second.evaluate(() => (window.isFree = true))
    for (const tab of tabs) await reads(tab, /Turn 1 · Red to play · saved.*Blue \+10 20/)
    expect(await rowsIn(second, 'entries')).toHaveLength(1)
  })
})

describe('with no IndexedDB', () => {
  it.each([
    ['absent', () => Object.defineProperty(window, 'indexedDB', { value: undefined })],
    [
      'forbidden, with web storage',
      () => {
        const refuse = () => {
          throw new DOMException('Denied', 'SecurityError')
        }
        IDBFactory.prototype.open = refuse
        for (const name of ['localStorage', 'sessionStorage'])
          Object.defineProperty(window, name, { get: refuse })
      },
    ],
  ])('says so, plays from memory and exports: %s', async (_, takeAway) => {
    const { page, server } = await newPhone()
    await page.addInitScript(takeAway)
    await page.goto(server.url)
    await reads(page, 'gives Adjutant no storage')
    await taps(page, /^Block campaign/, 'Start game')
    await endTurns(page, 2)
    await taps(page, 'Home', 'Continue')
    await reads(page, /Turn 2 · Blue to play · not saved.*no storage/)
    await taps(page, 'Export')
    expect(JSON.parse((await download(page)).buffer).games[0].entries).toHaveLength(2)
  })
})
