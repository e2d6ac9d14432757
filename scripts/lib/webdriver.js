import { spawn } from 'node:child_process'
import { Builder } from 'selenium-webdriver'
import { waitForServer } from 'selenium-webdriver/http/util.js'
import { findFreePort } from 'selenium-webdriver/net/portprober.js'
import { fail, onPath } from './run.js'

/** The browsers that Playwright can drive only in builds of its own. */
export const BROWSERS = {
  firefox: {
    server: ['geckodriver', '--host=127.0.0.1'],
    programs: ['geckodriver'],
    install: 'Firefox and geckodriver',
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  webkit: {
    // WebKitGTK has no headless mode.
    server: ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', '--host=127.0.0.1'],
    programs: ['xvfb-run', 'WebKitWebDriver'],
    install: "Debian's xvfb and webkit2gtk-driver",
    capabilities: { browserName: 'MiniBrowser' },
  },
}

/**
 * Starts that browser in a window as near to a phone's size as it allows, and ends it after the job.
 * @param {(typeof BROWSERS)[keyof typeof BROWSERS]} browser
 * @param {(driver: import('selenium-webdriver').WebDriver) => Promise<void>} job
 * @returns {Promise<void>}
 */
export async function inBrowser(
  { server: [command = '', ...args], programs, install, capabilities },
  job,
) {
  if (!programs.every(onPath)) fail(`Install ${install}, and run this again.`)
  const port = await findFreePort('127.0.0.1')
  const url = `http://127.0.0.1:${port}`
  // It leads a group of its own, so that its display and its browser end with it.
  const { pid } = spawn(command, [...args, `--port=${port}`], { stdio: 'ignore', detached: true })
  try {
    await waitForServer(url, 30_000)
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build()
    await driver.manage().window().setRect({ width: 360, height: 820 })
    await job(driver).finally(() => driver.quit())
  } finally {
    if (pid) process.kill(-pid)
  }
}
