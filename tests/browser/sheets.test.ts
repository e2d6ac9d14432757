import { describe, expect, it } from 'vitest'
import { reads, readsTurn, startGame, taps, usePhones } from '../support/phone'
import { rowsIn } from '../support/raw-database'

const newPhone = usePhones()

/** Runs in the page. What the app leaves until after the paint then waits for `releasePaint()`. */
function holdPaint() {
  const [frame, timeout, held] = [window.requestAnimationFrame, window.setTimeout, []]
  window.requestAnimationFrame = (draw) => {
    held.push(draw)
    // Beside each frame the app sets a timer, for a tab that draws none.
    window.setTimeout = () => void (window.setTimeout = timeout)
    queueMicrotask(() => (window.setTimeout = timeout))
  }
  window.releasePaint = () => {
    window.requestAnimationFrame = frame
    for (const draw of held) draw()
  }
}

async function inGame() {
  const phone = await newPhone({ reducedMotion: 'reduce' })
  await startGame(phone)
  const { page } = phone
  const hash = () => new URL(page.url()).hash
  const game = hash()
  return {
    ...phone,
    game,
    titles: () =>
      page
        .locator('dialog[open] h2')
        .allInnerTexts()
        .then((all) => all.map((each) => each.toLowerCase())),
    addressIs: (wanted) => expect.poll(hash).toBe(wanted),
    hold: () => page.evaluate(holdPaint),
    release: () => page.evaluate(() => window.releasePaint()),
    /** A real touch, which does not wait for anything to be ready. */
    async touch(name, role = 'button') {
      const control = page.locator(role === 'link' ? 'a' : 'button').filter({ visible: true })
      const box = await control
        .filter({ hasText: name })
        .or(page.getByLabel(name))
        .last()
        .boundingBox()
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2)
    },
    back: () =>
      page.evaluate(
        () =>
          new Promise(
            (resolve) => (
              addEventListener('popstate', () => resolve(), { once: true }),
              history.back()
            ),
          ),
      ),
  }
}

describe('a sheet', () => {
  it('is drawn first, and only then takes the address, the focus and the page behind it', async () => {
    const { page, game, hold, release, touch, titles, addressIs } = await inGame()
    const facts = () =>
      page.evaluate(() => [
        !!document.querySelector('main').closest('[inert]'),
        document.activeElement.tagName,
      ])
    await hold()
    await touch(/^Buy$/)
    await expect.poll(titles).toEqual(['blue buys'])
    await addressIs(game)
    expect(await facts()).toEqual([false, 'BUTTON'])
    await release()
    await addressIs(`${game}?sheet=buy`)
    expect(await facts()).toEqual([true, 'H2'])
  })

  it('is closed by a Back that comes before its address, and the game stays', async () => {
    const { page, game, hold, release, touch, titles, addressIs, back, errors } = await inGame()
    await hold()
    await touch(/^Buy$/)
    await back()
    await expect.poll(titles).toEqual([])
    await release()
    await addressIs(game)
    await readsTurn(page, 'Blue', 1)
    await taps(page, 'Capture')
    await addressIs(`${game}?sheet=capture`)
    await back()
    await back()
    await addressIs('#/')
    expect(errors).toEqual([])
  })

  it.each([
    ['that began just before', () => (history.back(), window.releasePaint())],
    [
      'that lands two entries down',
      () => {
        const push = history.pushState.bind(history)
        history.pushState = (...given) => (
          (history.pushState = push),
          push(...given),
          history.go(-2)
        )
        window.releasePaint()
      },
    ],
  ])(
    'is closed by a Back that crosses its address, and the game stays: one %s',
    async (_, cross) => {
      const { page, game, hold, touch, titles, addressIs, back } = await inGame()
      await hold()
      await touch(/^Buy$/)
      await page.evaluate(cross)
      await expect.poll(titles).toEqual([])
      await addressIs(game)
      await taps(page, 'Capture')
      await addressIs(`${game}?sheet=capture`)
      await back()
      await back()
      await addressIs('#/')
    },
  )

  it('that has just been closed does not use up a Back, which leaves the game', async () => {
    const { page, hold, release, touch, titles, addressIs, back } = await inGame()
    await taps(page, 'Cities', /^Red's Port/, 'Capture')
    await expect.poll(() => page.url()).toContain('capture-place')
    await hold()
    await touch(/^Close$/)
    await expect.poll(titles).toEqual([])
    await back()
    await release()
    await addressIs('#/')
    await reads(page, 'Continue')
  })

  it.each([
    ['another sheet', /^Capture$/, 'button', '?sheet=capture', 2],
    ['another tab', /^Log$/, 'link', '/log', 1],
  ])(
    'that has just been closed gives way to %s, and leaves no entry behind',
    async (_, name, role, ending, backs) => {
      const { page, game, hold, release, touch, titles, addressIs, back } = await inGame()
      await taps(page, 'Buy')
      await addressIs(`${game}?sheet=buy`)
      await hold()
      await touch(/^Close$/)
      await touch(name, role)
      await release()
      await addressIs(game + ending)
      expect(await titles()).toHaveLength(backs - 1)
      for (let step = 0; step < backs; step++) await back()
      await addressIs('#/')
    },
  )

  it('keeps its steps and the rules above it through a reload', async () => {
    const { page, game, titles, addressIs, back } = await inGame()
    await taps(page, 'Cities', /^Red's Port/, 'Capture', 'Rules')
    await expect.poll(() => page.url()).toContain('rule=')
    await page.reload()
    await expect.poll(titles).toEqual(["blue captures red's port", 'rules'])
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Rules')
    await taps(page, 'Close', 'Close')
    await addressIs(`${game}/places`)
    await back()
    await addressIs('#/')
  })

  it('records after the paint, and says "saved" only once the entry is stored', async () => {
    const { page, hold, release, touch, titles } = await inGame()
    await taps(page, 'Cities', /^Red's Port/, 'Capture')
    await expect.poll(() => page.url()).toContain('capture-place')
    await hold()
    await touch(/^\s*Capture\s*$/)
    await expect.poll(titles).toEqual([])
    await readsTurn(page, 'Blue', 1, /· saving/)
    expect(await rowsIn(page, 'entries')).toHaveLength(0)
    await release()
    await readsTurn(page, 'Blue', 1)
    expect(await rowsIn(page, 'entries')).toHaveLength(1)
  })
})
