import { describe, expect, it } from 'vitest'
import { press } from '../../scripts/lib/tour/guide.js'
import {
  download,
  endTurns,
  importFile,
  reads,
  readsTurn,
  startGame,
  taps,
  usePhones,
} from '../support/phone'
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
    await readsTurn(page, 'Red', 2, /· not saved.*2 entries are not saved/)
    await page.reload()
    await readsTurn(page, 'Red', 2, /· not saved.*2 entries are not saved/)
    expect(await rowsIn(page, 'entries')).toHaveLength(1)

    await makeRoom()
    await readsTurn(page, 'Red', 2, /· saved.*Blue CASH 30 INCOME \+10/)
    expect(await rowsIn(page, 'entries')).toHaveLength(3)
  })

  it('shows it in another tab, which stores it after the first has closed', async () => {
    const { page, context, makeRoom } = await fullPhone()
    const second = await context.newPage()
    await second.goto(page.url())
    await readsTurn(second, 'Red', 1)
    await endTurns(page, 1)
    await readsTurn(second, 'Blue', 2, /· not saved/)
    await page.goto('about:blank')
    await makeRoom()
    await readsTurn(second, 'Blue', 2)
    expect(await rowsIn(second, 'entries')).toHaveLength(2)
  })

  it('says so in a banner with a border, and with room between its buttons', async () => {
    const { page } = await fullPhone()
    await endTurns(page, 1)
    const banner = page.getByRole('alert').filter({ hasText: '1 entry is not saved' })
    const border = await banner.evaluate((element) => getComputedStyle(element).borderLeftWidth)
    expect(parseFloat(border)).toBeGreaterThan(0)
    const [retry, backUp] = await Promise.all(
      ['Try again', 'Export'].map((name) => banner.getByRole('button', { name }).boundingBox()),
    )
    expect(backUp.x - (retry.x + retry.width)).toBeGreaterThanOrEqual(8)
  })

  it('exports what it could not save', async () => {
    const { page } = await fullPhone()
    await endTurns(page, 2)
    await taps(page, 'Export')
    const other = await newPhone()
    await other.page.goto(other.server.url)
    await importFile(other.page, await download(page))
    await reads(other.page, 'Blue vs Red: added')
    await taps(other.page, 'Home', 'Continue')
    await readsTurn(other.page, 'Red', 2, /· saved.*Blue CASH 30 INCOME \+10/)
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
    await readsTurn(page, 'Red', 2, /· saved.*Blue CASH 30 INCOME \+10/)
    expect(await page.evaluate(() => window.wasClosed)).toBe(true)
    expect(await rowsIn(page, 'entries')).toHaveLength(3)
  })

  it('stores the open game again from memory when the browser has wiped the database', async () => {
    const phone = await newPhone()
    const { page, context, server } = phone
    await startGame(phone)
    await endTurns(page, 2)
    await readsTurn(page, 'Blue', 2)
    const address = page.url()
    const tools = await context.newCDPSession(page)
    const origin = new URL(server.url).origin
    await tools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' })
    await taps(page, 'Home', 'Settings')
    expect(JSON.parse((await download(page)).buffer).games[0].entries).toHaveLength(2)
    await page.goto(address)
    await endTurns(page, 1)
    await readsTurn(page, 'Red', 2)
    await page.reload()
    await readsTurn(page, 'Red', 2, /· saved.*Blue CASH 30 INCOME \+10/)
  })
})

describe('a page that is left under a write', () => {
  it('stores the tap that it had shown when it is next opened', async () => {
    const phone = await newPhone()
    const { page } = phone
    await startGame(phone)
    await holdWrites(page)
    await endTurns(page, 1)
    await readsTurn(page, 'Red', 1, /· saving/)
    await page.reload()
    await readsTurn(page, 'Red', 1)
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
    for (const tab of tabs) await readsTurn(tab, 'Red', 1, /· saved.*Blue CASH 20 INCOME \+10/)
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
    await readsTurn(page, 'Blue', 2, /· not saved.*no storage/)
    await taps(page, 'Export')
    expect(JSON.parse((await download(page)).buffer).games[0].entries).toHaveLength(2)
  })
})
