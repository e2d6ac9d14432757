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

/**
 * @param {string[]} [args]
 * @returns {Promise<import('playwright-core').Browser>}
 */
export async function launchChromium(args = []) {
  const executablePath = findChromium()
  if (!executablePath) throw new Error('Install Chromium or Chrome, or set CHROMIUM to its path.')
  const { chromium } = await import('playwright-core')
  return chromium.launch({ executablePath, args })
}
