import { describe, expect, it } from 'vitest'
import { endTurns, reads, readsTurn, startGame, taps, usePhones } from '../support/phone'
import { rowsIn } from '../support/raw-database'

// Chromium, given the ways in which iOS differs.

const newPhone = usePhones()

describe('an app on the Home Screen', () => {
  /** Its share sheet throws each of `window.refusals` before it takes a file. */
  async function installed() {
    const phone = await newPhone({ serviceWorkers: 'block' })
    await phone.page.addInitScript(() => {
      Object.assign(window, { shared: [], refusals: [] })
      navigator.standalone = true
      navigator.share = async ({ files }) => {
        if (window.refusals.length > 0) throw new DOMException('No', window.refusals.shift())
        window.shared.push(files[0].name.replace(/^[^.]*/, ''))
      }
      HTMLAnchorElement.prototype.click = () => undefined
    })
    await startGame(phone)
    await endTurns(phone.page, 1)
    return phone.page
  }
  const shared = (page) => page.evaluate(() => window.shared)
  const backedUp = async (page) => (await rowsIn(page, 'copies'))[0].backedUp

  it('sends the CSV and a download through the share sheet', async () => {
    const page = await installed()
    await taps(page, 'Home', /^Options for/, /^Log as CSV/, 'Settings', 'Download')
    await expect.poll(() => shared(page)).toEqual(['.csv', '.adjutant.txt'])
    await expect.poll(() => backedUp(page)).toBe(1)
  })

  it('counts a backup only once the share sheet has taken it, on a fresh tap if need be', async () => {
    const page = await installed()
    await page.evaluate(() => window.refusals.push('AbortError', 'DataError', 'NotAllowedError'))
    await taps(page, 'Home', 'Settings', 'Share')
    await page.waitForFunction(() => window.refusals.length === 2)
    await taps(page, 'Share')
    await reads(page, 'The file could not be shared')
    await taps(page, 'Share')
    await reads(page, 'Your file is ready')
    expect(await backedUp(page)).toBeUndefined()
    await taps(page, 'Share it')
    await expect.poll(() => backedUp(page)).toBe(1)
    expect(await shared(page)).toEqual(['.adjutant.txt'])
  })
})

describe('a wake lock', () => {
  it('is asked for on the next tap, when it was refused or has been taken away', async () => {
    const phone = await newPhone({ serviceWorkers: 'block' })
    const { page, errors } = phone
    await startGame(phone)
    await page.addInitScript(() => {
      window.locks = []
      navigator.wakeLock.request = async () => {
        if (window.event?.type !== 'click' || !window.event.isTrusted)
          throw new DOMException('No tap', 'NotAllowedError')
        const lock = Object.assign(new EventTarget(), { released: false })
        lock.release = async () => {
          if (lock.released) return
          lock.released = true
          lock.dispatchEvent(new Event('release'))
        }
        return (window.locks.push(lock), lock)
      }
    })
    const held = () => page.evaluate(() => window.locks.map(({ released }) => !released))
    await page.reload()
    await readsTurn(page, 'Blue', 1)
    expect(await held()).toEqual([])
    await taps(page, 'Log', 'Table')
    expect(await held()).toEqual([true])
    await page.evaluate(() => window.locks[0].release())
    await taps(page, 'Log')
    expect([await held(), errors]).toEqual([[false, true], []])
  })
})

describe('a sheet with fields', () => {
  async function newUnit() {
    const { page, server } = await newPhone({ serviceWorkers: 'block' })
    await page.goto(server.url)
    await taps(page, /^Unit Points/, 'Start game', 'Add army')
    await page.getByLabel('Or paste a list').fill('Scouts - 100\nGuards - 200\nTank - 300')
    await taps(page, 'Read this list', /^Tank/)
    return page
  }
  const edges = (locator) =>
    locator.evaluate((element) => {
      const { top, bottom, left } = element.getBoundingClientRect()
      const isClear = element.contains(document.elementFromPoint(left + 20, (top + bottom) / 2))
      return { top, bottom, isClear }
    })

  const cover = (page, height, offsetTop) =>
    page.evaluate(
      (view) => {
        for (const [name, value] of Object.entries(view))
          Object.defineProperty(visualViewport, name, { value, configurable: true })
        visualViewport.dispatchEvent(new Event('resize'))
      },
      { height, offsetTop },
    )

  it('keeps its main button and the field in use above the keyboard', async () => {
    const page = await newUnit()
    const field = page.getByLabel('Models').first()
    const parts = [field, page.getByRole('button', { name: 'Use for Blue' })]
    const within = (from, to) =>
      expect
        .poll(async () =>
          (await Promise.all(parts.map(edges))).map(
            ({ top, bottom, isClear }) => isClear && top >= from && bottom <= to,
          ),
        )
        .toEqual([true, true])
    await field.focus()
    await cover(page, 400, 0)
    await within(0, 400)
    // iOS also pans the page to show the field.
    await cover(page, 400, 150)
    await within(150, 550)
    await cover(page, 740, 0)
    await expect.poll(async () => (await edges(parts[1])).bottom).toBeGreaterThan(700)
    // Android makes the page itself shorter.
    await page.setViewportSize({ width: 360, height: 400 })
    await cover(page, 400, 0)
    await within(0, 400)
  })

  it('takes a negative cost from a pad that has no minus', async () => {
    const page = await newUnit()
    const cost = page.getByLabel('Cost').first()
    await cost.fill('')
    await taps(page, 'Minus sign')
    await page.keyboard.type('25')
    await reads(page, '3 units add up to 275')
    await taps(page, 'Minus sign')
    await reads(page, '3 units add up to 325')
  })
})
