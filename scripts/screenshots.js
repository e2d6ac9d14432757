import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { launchChromium } from './lib/chromium.js'
import { DOC_PICTURES } from './lib/doc-pictures.js'
import { build, ROOT } from './lib/run.js'
import { serveBuild } from './lib/serve.js'
import { LEGS } from './lib/tour/tour.js'

// Usage: screenshots.js [WIDTHxHEIGHT]. Every screen, light and dark, into test-output/screens/.
// At the default size it also redraws the docs' pictures.

const size = process.argv[2] ?? '360x740'
const [width = 0, height = 0] = size.split('x').map(Number)

const folder = join(ROOT, 'test-output/screens', size)
/** @type {Map<string, string>} */
const files = new Map()

rmSync(folder, { recursive: true, force: true })
build()
const server = await serveBuild()
const browser = await launchChromium()

/**
 * @param {'light' | 'dark'} colorScheme
 * @param {[string, (typeof LEGS)['odds']]} leg
 * @returns {Promise<void>}
 */
async function photograph(colorScheme, [title, walk]) {
  const page = await browser.newPage({
    viewport: { width, height },
    colorScheme,
    hasTouch: true,
    bypassCSP: true,
  })
  page.on('pageerror', console.error)
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()))
  await page.goto(server.url)
  let number = 0
  await walk(page, async (name) => {
    await page.waitForTimeout(450)
    const file = `${title}-${String(++number).padStart(2, '0')}-${name}.png`
    const path = join(folder, colorScheme, file)
    files.set(`${colorScheme}/${title}-${name}`, path)
    await page.screenshot({ path, style: '.notices { visibility: hidden }' })
  })
  await page.close()
}

/** @type {(picture: [title: string, stops: string[]]) => Promise<void>} */
async function drawDocPicture([title, stops]) {
  const images = stops.map(
    (name) =>
      `<img src="data:image/png;base64,${readFileSync(files.get(name) ?? name, 'base64')}">`,
  )
  const page = await browser.newPage()
  await page.setContent(
    `<style>p { display: flex; gap: 16px; width: max-content } img { border-radius: 22px; outline: 1px solid #8886; outline-offset: -1px }</style><p>${images.join('')}</p>`,
  )
  await page
    .locator('p')
    .screenshot({ path: join(ROOT, `docs/pictures/${title}.png`), omitBackground: true })
  await page.close()
}

try {
  for (const leg of Object.entries(LEGS))
    await Promise.all([photograph('light', leg), photograph('dark', leg)])
  if (!process.argv[2])
    for (const picture of Object.entries(DOC_PICTURES)) await drawDocPicture(picture)
} finally {
  await browser.close()
  await server.stop()
}
