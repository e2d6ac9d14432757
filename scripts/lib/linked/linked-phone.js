import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { findChromiumForTests } from '../chromium.js'
import { tap } from '../tour/guide.js'

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {import('./namespaces.js').PrivateNetwork} PrivateNetwork */

/** A browser with a profile, a camera and a network namespace of its own. */
export class LinkedPhone {
  folder = mkdtempSync(join(tmpdir(), 'adjutant-phone-'))
  /** @type {string[]} */
  errors = []
  /** @type {Page | undefined} */
  #page

  /**
   * @param {PrivateNetwork} network
   * @param {string} [url] Without one, the app is served on the phone's own loopback.
   */
  constructor(network, url) {
    this.namespace = network.addPhone()
    this.url = url ?? 'http://localhost:4173/'
    this.served = url ? undefined : network.serve(this.namespace)
    const script = `#!/bin/sh\necho $$ > '${this.folder}/pid'\nexec ip netns exec ${this.namespace} '${findChromiumForTests()}' "$@"\n`
    writeFileSync(join(this.folder, 'browser'), script, { mode: 0o755 })
  }

  /** @returns {Page} */
  get page() {
    if (!this.#page) throw new Error('The phone is off')
    return this.#page
  }

  /**
   * @param {{ hasCamera?: boolean } & import('playwright-core').BrowserContextOptions} [options]
   * @returns {Promise<this>}
   */
  async start({ hasCamera = true, ...options } = {}) {
    const { chromium } = await import('playwright-core')
    const camera = [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${this.folder}/camera.mjpeg`,
    ]
    const context = await chromium.launchPersistentContext(join(this.folder, 'profile'), {
      executablePath: join(this.folder, 'browser'),
      args: [
        '--no-proxy-server',
        '--disable-gpu',
        '--disable-quic',
        // Web storage may otherwise wait a minute to be written, and a killed phone would lose its id.
        '--enable-aggressive-domstorage-flushing',
        ...(hasCamera ? camera : []),
      ],
      permissions: hasCamera ? ['camera'] : [],
      viewport: { width: 360, height: 740 },
      hasTouch: true,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    })
    context.on('weberror', (error) => this.errors.push(String(error.error())))
    this.#page = context.pages()[0] ?? (await context.newPage())
    await this.lookAt(this)
    await this.served
    await this.page.goto(this.url)
    return this
  }

  /**
   * The camera shows that phone's screen from the next time that it is opened.
   * @param {LinkedPhone} other
   * @returns {Promise<void>}
   */
  async lookAt(other) {
    writeFileSync(
      join(this.folder, 'camera.mjpeg'),
      await other.page.screenshot({ type: 'jpeg', quality: 60 }),
    )
  }

  /**
   * Signals every process of the browser, which leads a group of its own.
   * @param {'SIGSTOP' | 'SIGCONT' | 'SIGKILL'} signal
   * @returns {void}
   */
  signal(signal) {
    process.kill(-Number(readFileSync(join(this.folder, 'pid'), 'utf8')), signal)
    if (signal === 'SIGKILL') this.#page = undefined
  }

  /** @returns {void} */
  close() {
    if (this.#page) this.signal('SIGKILL')
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 })
  }
}

/**
 * Pairs two phones through their cameras. The inviter's Link sheet is open, and the other phone is
 * one tap from its scanner.
 * @param {LinkedPhone} inviter
 * @param {LinkedPhone} joiner
 * @param {string} [opener] That tap.
 * @returns {Promise<void>}
 */
export async function pair(inviter, joiner, opener = 'Join a table') {
  await tap(inviter.page, 'Show a code')
  await inviter.page.getByRole('img', { name: 'Scan to join this table' }).waitFor()
  await joiner.lookAt(inviter)
  await tap(joiner.page, opener)
  await joiner.page.getByRole('img', { name: 'Now show them this reply' }).waitFor()
  await inviter.lookAt(joiner)
  await tap(inviter.page, 'Scan their reply')
  await inviter.page.getByRole('button', { name: 'Back to the game' }).waitFor()
  await joiner.page.locator('.link-status').waitFor()
}
