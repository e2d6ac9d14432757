import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { tap } from '../../scripts/lib/tour/guide.js'
import { textOf, usePhones } from '../support/phone'

const HOME_BUDGET = 90_000
const newPhone = usePhones()

describe('the build', () => {
  it('loads at most 90 kB of gzipped script and style for Home, with a game listed', async () => {
    const { page, server } = await newPhone()
    await page.goto(server.url)
    for (const name of [/^Block campaign/, 'Start game', /end turn$/, 'Home']) await tap(page, name)
    await page.waitForURL(/#\/$/)
    const loaded = new Set()
    page.on('request', (request) => loaded.add(request.url().slice(server.url.length)))
    await page.reload({ waitUntil: 'networkidle' })
    await expect.poll(() => textOf(page)).toMatch(/Continue.*Ready to work offline/)

    const files = [...loaded].filter((path) => /\.(js|css)$/.test(path))
    const bytes = files.reduce(
      (total, path) => total + gzipSync(readFileSync(`dist/${path}`)).length,
      0,
    )
    console.log(`Home loads ${bytes} bytes of gzipped script and style`)
    expect(files.filter((path) => path.startsWith('assets/index-'))).toHaveLength(2)
    expect(bytes).toBeLessThanOrEqual(HOME_BUDGET)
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
    for (const name of [/^Global 1940/, 'Start game']) await tap(page, name)
    expect(hasBoard()).toBe(true)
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
