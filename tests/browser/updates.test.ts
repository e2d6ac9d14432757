import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { endTurns, reads, readsTurn, startGame, taps, usePhones } from '../support/phone'

const newPhone = usePhones()
const folder = mkdtempSync(join(tmpdir(), 'adjutant-'))
const [site, next] = [join(folder, 'site'), join(folder, 'next')]

// No script or style sheet of the next build has an address that this one has.
beforeAll(() => {
  const vite = [
    'node_modules/vite/bin/vite.js',
    'build',
    '--outDir',
    next,
    '--assetsDir',
    'next',
    '--emptyOutDir',
  ]
  execFileSync(process.execPath, vite, { env: { ...process.env, NODE_ENV: 'production' } })
})
afterAll(() => rmSync(folder, { recursive: true }))

function deploy(build) {
  rmSync(site, { recursive: true, force: true })
  cpSync(build, site, { recursive: true })
}

const runsNext = (page) =>
  page.evaluate(() => document.querySelector('script[type=module]').src.includes('/next/'))

/** As when the phone is picked up again. */
const wake = (page) =>
  page.evaluate(async () => {
    for (const value of ['hidden', 'visible']) {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
      await new Promise((resolve) => setTimeout(resolve))
    }
  })

async function midGame(options) {
  deploy('dist')
  const phone = await newPhone({ folder: site, ...options })
  await startGame(phone)
  await endTurns(phone.page, 1)
  await readsTurn(phone.page, 'Red', 1)
  if (!options) await phone.page.waitForFunction(() => navigator.serviceWorker.controller)
  return phone
}

/** The addresses in each of the origin's caches. */
const cached = (page) =>
  page.evaluate(async () => {
    const contents = {}
    for (const name of await caches.keys())
      contents[name] = (await (await caches.open(name)).keys()).map(({ url }) => url)
    return contents
  })

describe('the offline cache', () => {
  it.each(['icon.svg', 'sw.js'])(
    'says so if %s fails on the first visit, and tries again',
    async (file) => {
      deploy('dist')
      rmSync(join(site, file))
      const { page, server } = await newPhone({ folder: site })
      await page.goto(server.url)
      await reads(page, 'Not ready to work offline')
      deploy('dist')
      await (file === 'sw.js' ? wake(page) : taps(page, 'Fetch the rest'))
      await reads(page, 'Ready to work offline')
    },
  )

  it('of a copy under a sub-path outlasts a copy at the root', async () => {
    deploy('dist')
    cpSync('dist', join(site, 'beta'), { recursive: true })
    const { page, server } = await newPhone({ folder: site })
    for (const path of ['beta/', '']) {
      await page.goto(server.url + path)
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
    }
    await server.stop()
    await page.goto(`${server.url}beta/`)
    await reads(page, 'Ready to work offline')
  })
})

describe('a new build deployed in mid-game', () => {
  it('is offered after an update that failed, and clears out the old files', async () => {
    const { page, server } = await midGame()
    deploy(next)
    rmSync(join(site, 'next'), { recursive: true })
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update()
      while (installing && installing.state !== 'redundant')
        await new Promise((resolve) => (installing.onstatechange = resolve))
    })
    deploy(next)
    await wake(page)
    await Promise.all([page.waitForEvent('load'), taps(page, /^Update to the new/)])
    expect(await runsNext(page)).toBe(true)
    // Nothing removes a cache of another name, so this one must stay as it was released.
    const name = `workbox-precache-v2-${server.url}`
    expect(Object.keys(await cached(page))).toEqual([name])
    await expect.poll(async () => (await cached(page))[name].join()).not.toContain('/assets/')
  })

  it.each(['the first', 'a later'])('waits to be asked for, on %s visit', async (visit) => {
    const { page, errors } = await midGame()
    if (visit === 'a later') await page.reload()
    await readsTurn(page, 'Red', 1)
    deploy(next)
    await expect
      .poll(async () => (await wake(page), page.getByText('A new version is ready').count()))
      .toBe(1)

    await endTurns(page, 1)
    await taps(page, 'Rules')
    await page.getByRole('searchbox').waitFor()
    await taps(page, 'Close', 'Buy', /^Add Infantry/)
    expect(await runsNext(page)).toBe(false)
    await page.goBack()
    await Promise.all([page.waitForEvent('load'), taps(page, /^Update to the new/)])
    await readsTurn(page, 'Blue', 2)
    expect(await runsNext(page)).toBe(true)
    await taps(page, 'Buy', /^Buy for/)
    await reads(page, 'Blue spent')
    expect(errors).toEqual([])
  })

  it('leaves no screen unloadable in a tab that did not ask for it', async () => {
    const { page, context, server } = await midGame()
    deploy(next)
    const other = await context.newPage()
    await other.goto(server.url)
    await Promise.all([other.waitForEvent('load'), taps(other, 'Update')])
    await endTurns(page, 1)
    expect(await runsNext(page)).toBe(false)
    await taps(page, 'Rules')
    await page.getByRole('searchbox').waitFor()
    await taps(page, 'Close')
    await readsTurn(page, 'Blue', 2)
  })

  it('leaves no screen unloadable where there is no service worker', async () => {
    const { page } = await midGame({ serviceWorkers: 'block' })
    deploy(next)
    // The cards' texts never answer, so the reload comes while they are still awaited.
    await page.route('**/assets/home-*', () => {})
    await taps(page, 'Rules')
    await page.getByRole('searchbox').waitFor()
    expect(await runsNext(page)).toBe(true)
    await taps(page, 'Close')
    await readsTurn(page, 'Red', 1)
  })
})
