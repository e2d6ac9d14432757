import { existsSync } from 'node:fs'
import { onPath } from './run.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const USUAL_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
]

/** @returns {string | undefined} */
export function findChromium() {
  return [process.env.CHROMIUM, ...NAMES.map(onPath), ...USUAL_PATHS].find(
    (path) => path && existsSync(path),
  )
}

/** Chromium with no window around the page, which needs half the processor time for a test. */
export const HEADLESS_SHELL = 'chromium-headless-shell'

/** @returns {string | undefined} */
export function findChromiumForTests() {
  return (!process.env.CHROMIUM && onPath(HEADLESS_SHELL)) || findChromium()
}

/**
 * @param {string[]} [args]
 * @param {string} [executablePath]
 * @returns {Promise<import('playwright-core').Browser>}
 */
export async function launchChromium(args = [], executablePath = findChromium()) {
  if (!executablePath) throw new Error('Install Chromium or Chrome, or set CHROMIUM to its path.')
  const { chromium } = await import('playwright-core')
  return chromium.launch({ executablePath, args })
}
