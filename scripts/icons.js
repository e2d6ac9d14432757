import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { launchChromium } from './lib/chromium.js'
import { ROOT } from './lib/run.js'

// Draws the PNG icons from public/icon.svg.

const rounded = readFileSync(join(ROOT, 'public/icon.svg'), 'utf8')
const square = rounded.replace(/ rx="\d+"/, '')
// A launcher may crop to the middle 80%.
const maskable = square.replace('id="emblem"', 'transform="translate(38.4 38.4) scale(.85)"')

const ICONS = [
  { file: 'icon-192.png', size: 192, svg: rounded },
  { file: 'icon-512.png', size: 512, svg: rounded },
  { file: 'icon-maskable.png', size: 512, svg: maskable },
  { file: 'apple-touch-icon.png', size: 180, svg: square },
]

const browser = await launchChromium()
for (const { file, size, svg } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } })
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`)
  await page.screenshot({ path: join(ROOT, 'public', file), omitBackground: true })
}
await browser.close()
