import { join } from 'node:path'
import { launchChromium } from './lib/chromium.js'
import { ROOT, run } from './lib/run.js'
import { serveBuild } from './lib/serve.js'
import { tour } from './lib/tour.js'

// Usage: screenshots.js [WIDTHxHEIGHT]. Every screen, light and dark, into test-output/screens/.

const size = process.argv[2] ?? '360x740'
const [width = 0, height = 0] = size.split('x').map(Number)

run('vite', ['build', '--logLevel', 'warn'])
const server = await serveBuild()
const browser = await launchChromium()

/**
 * @param {'light' | 'dark'} colorScheme
 * @returns {Promise<void>}
 */
async function photograph(colorScheme) {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme, hasTouch: true })
  page.on('pageerror', console.error)
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()))
  await page.goto(server.url)
  let number = 0
  await tour(page, async (name) => {
    await page.waitForTimeout(450)
    const file = `${String(++number).padStart(2, '0')}-${name}.png`
    await page.screenshot({ path: join(ROOT, 'test-output/screens', size, colorScheme, file) })
  })
}

try {
  await Promise.all([photograph('light'), photograph('dark')])
} finally {
  await browser.close()
  await server.stop()
}
