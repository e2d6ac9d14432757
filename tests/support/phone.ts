import { afterAll, afterEach, beforeAll } from 'vitest'
import { launchChromium } from '../../scripts/lib/chromium.js'
import { serveBuild } from '../../scripts/lib/serve.js'

/** Gives a test file fresh phones, each with its own server for the build. */
export function usePhones() {
  let browser
  const cleanUps = []
  beforeAll(async () => {
    browser = await launchChromium()
  })
  afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())))
  afterAll(() => browser.close())

  return async ({ base = '/', ...options } = {}) => {
    const server = await serveBuild(base)
    const context = await browser.newContext({
      viewport: { width: 360, height: 740 },
      hasTouch: true,
      ...options,
    })
    cleanUps.push(() => context.close(), server.stop)
    const errors = []
    context.on('weberror', (error) => errors.push(String(error.error())))
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    return { server, context, errors, page: await context.newPage() }
  }
}

export const textOf = async (page) => (await page.locator('#app').innerText()).replace(/\s+/g, ' ')
