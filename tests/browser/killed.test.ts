import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect, it, onTestFinished } from 'vitest'
import { findChromiumForTests } from '../../scripts/lib/chromium.js'
import { serveBuild } from '../../scripts/lib/serve.js'
import { textOf } from '../support/phone'
import { costsShown, keyUnits, openQuickScore, run } from '../support/quick-taps'

const KILLS = 20

/** In a process group of its own, so that one signal ends all of it with no chance to tidy up. */
async function switchOn(profile) {
  const flags = ['--headless', '--no-sandbox', '--no-first-run', '--disable-background-networking']
  const child = spawn(
    findChromiumForTests(),
    [...flags, '--remote-debugging-port=0', `--user-data-dir=${profile}`, 'about:blank'],
    { detached: true, stdio: ['ignore', 'ignore', 'pipe'] },
  )
  const ended = once(child, 'exit')
  const kill = () => (child.signalCode || process.kill(-child.pid, 'SIGKILL'), ended)
  onTestFinished(kill)
  const address = await new Promise((resolve) => {
    let said = ''
    child.stderr.on('data', (more) => {
      const [found] = /ws:\S+(?=\n)/.exec((said += more)) ?? []
      if (found) resolve(found)
    })
  })
  const [context] = (await chromium.connectOverCDP(address)).contexts()
  return { page: await context.newPage(), kill }
}

/** Runs in the page: says which unit is the newest whenever the header reads "saved". */
function reportSaved() {
  new MutationObserver(() => {
    const [, newest] = /^([\d,]+) half/.exec(document.querySelector('.last p').textContent) ?? []
    if (newest && /· saved/.test(document.querySelector('.progress').textContent))
      console.log('saved', newest)
  }).observe(document.body, { subtree: true, characterData: true, childList: true })
}

it(`keeps every entry that showed as saved when the browser is killed, ${KILLS} times`, async () => {
  const profile = mkdtempSync(join(tmpdir(), 'adjutant-'))
  const server = await serveBuild()
  onTestFinished(async () => {
    await server.stop()
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 })
  })

  let address
  let saved = 0
  for (let life = 0; life <= KILLS; life++) {
    const { page, kill } = await switchOn(profile)
    if (address) await page.goto(address)
    else await openQuickScore(page, server.url)
    address = page.url()

    const kept = await costsShown(page)
    expect(kept).toEqual(run(1, Math.max(saved, kept.length)))
    expect(await textOf(page)).not.toMatch(/not saved|could not be read|is missing/)
    if (life === KILLS) break

    await page.evaluate(reportSaved)
    const enough = new Promise((resolve) =>
      page.on('console', (message) => {
        saved = Math.max(saved, Number(/^saved (\d+)/.exec(message.text())?.[1] ?? 0))
        if (saved >= kept.length + 1 + (life % 3)) resolve()
      }),
    )
    const tapping = page.evaluate(keyUnits, { from: kept.length + 1, count: 1000, burst: 3 })
    const wasCutShort = tapping.then(
      () => false,
      () => true,
    )
    await enough
    await new Promise((resolve) => setTimeout(resolve, (life * 7) % 50))
    await kill()
    expect(await wasCutShort).toBe(true)
  }
  expect(saved).toBeGreaterThanOrEqual(KILLS)
})
