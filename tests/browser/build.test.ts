import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import world from '@/widgets/map/world-1940.json'
import { gzippedBytes, offlineFiles } from '../../scripts/lib/bench/bytes.js'
import { tap } from '../../scripts/lib/tour/guide.js'
import { usePhones } from '../support/phone'

const HOME_BUDGET = 90_000
const OFFLINE_BUDGET = 820_000
const newPhone = usePhones()

describe('the build', () => {
  it('lists a game on Home with at most 90 kB of gzipped script and style', async () => {
    const { page, server } = await newPhone({ serviceWorkers: 'block' })
    await page.goto(server.url)
    for (const name of [/^Block campaign/, 'Start game', /end turn$/, 'Home']) await tap(page, name)
    await page.waitForURL(/#\/$/)
    await page.addInitScript(() =>
      new MutationObserver(() => {
        if (document.querySelector('a[href^="#/game/"]'))
          window.loaded ??= performance.getEntriesByType('resource').map(({ name }) => name)
      }).observe(document, { childList: true, subtree: true }),
    )
    // Home must not wait for the library that registers the service worker.
    await page.route('**/workbox-window*', () => undefined)
    await page.reload()
    const loaded = await (await page.waitForFunction(() => window.loaded)).jsonValue()
    const files = loaded
      .map((url) => url.slice(server.url.length))
      .filter((path) => /\.(js|css)$/.test(path))
    expect(files.filter((path) => path.startsWith('assets/index-'))).toHaveLength(1)
    // The page holds the first styles and a script of its own.
    expect(gzippedBytes([...files, 'index.html'])).toBeLessThanOrEqual(HOME_BUDGET)
  })

  it('caches every script and style sheet for offline use, in at most 820 kB gzipped', () => {
    const assets = readdirSync('dist/assets')
      .filter((name) => !name.startsWith('memory-database'))
      .map((name) => `assets/${name}`)
    expect(offlineFiles()).toEqual(expect.arrayContaining(['index.html', ...assets]))
    expect(gzippedBytes(offlineFiles())).toBeLessThanOrEqual(OFFLINE_BUDGET)
  })

  it('loads the board only with its own ruleset', async () => {
    const { page, server } = await newPhone()
    const scripts = []
    page.on(
      'request',
      (request) =>
        request.url().endsWith('.js') && scripts.push(request.url().slice(server.url.length)),
    )
    const hasBoard = () =>
      scripts.some((path) => readFileSync(`dist/${path}`, 'utf8').includes('novosibirsk'))
    await page.goto(server.url)
    for (const name of [/^Block campaign/, 'Start game', 'Rules', 'Close', 'Log', 'Home'])
      await tap(page, name)
    expect(hasBoard()).toBe(false)
    for (const name of [/^Axis & Allies/, 'Start game']) await tap(page, name)
    expect(hasBoard()).toBe(true)
  })

  it('loads the map only when it is shown, and not on Home with a game of Global 1940', async () => {
    const { page, server } = await newPhone({ serviceWorkers: 'block' })
    const hasMap = async () =>
      (await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name)))
        .filter((url) => url.endsWith('.js'))
        .some((url) =>
          readFileSync(`dist/${url.slice(server.url.length)}`, 'utf8').includes(
            world.shapes
              .flatMap(({ outline }) => outline)
              .join(' ')
              .match(/\w{12,}/)[0],
          ),
        )
    await page.goto(server.url)
    for (const name of [/^Axis & Allies/, 'Start game', 'Home']) await tap(page, name)
    await page.reload({ waitUntil: 'networkidle' })
    await page.getByRole('link', { name: 'Continue' }).waitFor()
    expect(await hasMap()).toBe(false)
    for (const name of ['Continue', 'Territories']) await tap(page, name)
    await page.locator('[data-place=germany]').waitFor()
    expect(await hasMap()).toBe(true)
  })

  it('has a manifest that Chromium accepts, with icons of the sizes that it states', async () => {
    const { page, context, server } = await newPhone({ base: '/sub/' })
    await page.goto(server.url)
    const { errors, data, url } = await (
      await context.newCDPSession(page)
    ).send('Page.getAppManifest')
    const manifest = JSON.parse(data)
    expect(errors).toEqual([])
    expect([manifest.display, new URL(manifest.start_url, url).href]).toEqual([
      'standalone',
      server.url,
    ])
    expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable')

    const apple = {
      src: await page.locator('[rel=apple-touch-icon]').getAttribute('href'),
      sizes: '180x180',
    }
    for (const { src, sizes } of [...manifest.icons, apple]) {
      const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer())
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes)
    }
  })

  it('is kept from other origins by its Content-Security-Policy', async () => {
    const [{ page, server }, other] = [await newPhone(), await newPhone()]
    await page.goto(server.url)
    const blocked = await page.evaluate(
      (url) =>
        new Promise((resolve) => {
          document.addEventListener('securitypolicyviolation', (event) =>
            resolve(event.violatedDirective),
          )
          fetch(url, { mode: 'no-cors' }).then(
            () => resolve('allowed'),
            () => undefined,
          )
        }),
      other.server.url,
    )
    expect(blocked).toBe('connect-src')
  })
})
