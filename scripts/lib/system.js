import { findChromium, HEADLESS_SHELL } from './chromium.js'
import { attempt, fail, onPath, run } from './run.js'

const CYPRESS_NEEDS = [
  'xvfb',
  'xauth',
  'libgtk-3-0',
  'libgbm1',
  'libnotify4',
  'libnss3',
  'libxss1',
  'libasound2',
  'libxtst6',
]

/**
 * Newer Debian and Ubuntu releases add "t64" to some library names.
 * @param {string} name
 * @returns {boolean}
 */
function isInstalled(name) {
  return [name, `${name}t64`].some((candidate) => {
    const query = attempt('dpkg-query', ['-W', '-f=${Status}', candidate], { stdio: 'pipe' })
    return String(query.stdout).includes('ok installed')
  })
}

/**
 * @param {string} name
 * @returns {string}
 */
function localName(name) {
  const renamed = attempt('apt-cache', ['show', `${name}t64`], { stdio: 'ignore' }).status === 0
  return renamed ? `${name}t64` : name
}

/**
 * @param {boolean} needsCypress
 * @returns {void}
 */
export function ensureSystemPackages(needsCypress) {
  const debian = onPath('apt-get') && onPath('dpkg-query')
  const canInstall = debian && process.getuid?.() === 0
  const missing = [
    ...(findChromium() ? [] : ['chromium']),
    ...(canInstall && !onPath('ip') ? ['iproute2'] : []),
    ...(needsCypress && debian ? CYPRESS_NEEDS.filter((name) => !isInstalled(name)) : []),
    ...(needsCypress && !debian && process.platform === 'linux' && !onPath('Xvfb') ? ['xvfb'] : []),
  ]
  if (missing.length > 0 && !canInstall) {
    const how = debian
      ? `sudo apt-get install ${missing.map(localName).join(' ')}`
      : missing.join(', ')
    fail(
      `The browser tests need system packages that are missing. Install them and run again:\n\n  ${how}\n\n` +
        'A Chrome or Chromium in an unusual place can be named in CHROMIUM.',
    )
  }
  const env = { DEBIAN_FRONTEND: 'noninteractive' }
  const install = ['install', '-y', '-qq', '--no-install-recommends']
  if (missing.length > 0) {
    run('apt-get', ['update', '-qq'], { env })
    run('apt-get', [...install, ...missing.map(localName)], { env })
  }
  // It only saves time, and not every release has it.
  if (canInstall && !process.env.CHROMIUM && !onPath(HEADLESS_SHELL))
    attempt('apt-get', [...install, HEADLESS_SHELL], { env })
}
