import { By, Key, until } from 'selenium-webdriver'
import { lowerGuard, settle } from './tour/readiness.js'

/** @typedef {import('selenium-webdriver').WebDriver} Driver */

const PATIENCE_MS = 30_000

/**
 * Runs in the page, and finds a control on the topmost sheet, or else on the screen.
 * @param {string} pattern Matches the control's label or text.
 * @returns {Element | undefined}
 */
function controlNamed(pattern) {
  const top = [...document.querySelectorAll('#app, dialog[open]')].at(-1)
  const control = [...(top?.querySelectorAll('a, button:enabled') ?? [])].find((each) =>
    new RegExp(pattern).test((each.getAttribute('aria-label') ?? each.textContent).trim()),
  )
  control?.scrollIntoView({ block: 'center' })
  return control
}

/**
 * Runs in the page.
 * @returns {string[]} The faults of layout that only another engine has shown.
 */
function engineFaults() {
  const slides = [...document.querySelectorAll('.body')].some(
    (body) => body.scrollWidth > body.clientWidth && getComputedStyle(body).overflowX !== 'hidden',
  )
  const covers = [...document.querySelectorAll('.pad .picture')].some((picture) => {
    const name = picture.parentElement?.querySelector('.words')
    return name && picture.getBoundingClientRect().bottom > name.getBoundingClientRect().top + 1
  })
  return [
    slides ? 'the screen slides sideways' : [],
    covers ? "a unit's picture covers its name" : [],
  ].flat()
}

/** @param {Driver} driver */
function playerOf(driver) {
  /** @type {(...names: RegExp[]) => Promise<void>} */
  async function taps(...names) {
    for (const { source } of names) {
      const find = () => driver.executeScript(controlNamed, source)
      await driver.wait(find, PATIENCE_MS, `No control is called /${source}/`)
      await driver.executeScript(`return (${settle})().then(${lowerGuard})`)
      const control = /** @type {import('selenium-webdriver').WebElement} */ (await find())
      await control.click().catch((cause) => {
        throw new Error(`Cannot tap /${source}/`, { cause })
      })
    }
  }

  /** @type {(pattern: RegExp) => Promise<void>} */
  async function reads(pattern) {
    let text = ''
    const matches = async () => {
      text = await driver.executeScript('return document.body.innerText.replace(/\\s+/g, " ")')
      return pattern.test(text)
    }
    await driver.wait(matches, PATIENCE_MS).catch((cause) => {
      throw new Error(`The screen does not match ${pattern}: ${text}`, { cause })
    })
  }

  /** @type {(selector: string) => import('selenium-webdriver').WebElementPromise} */
  const element = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS)

  return { taps, reads, element }
}

/**
 * A turn of each kind of game, with all that differs between browsers: storage, workers, the map and the offline cache.
 * @param {Driver} driver
 * @param {{ url: string, stop: () => Promise<void> }} server It is stopped on the way.
 * @param {(job: string) => Promise<void>} onPassed
 * @returns {Promise<void>}
 */
export async function playTurns(driver, server, onPassed) {
  const { taps, reads, element } = playerOf(driver)
  /** @type {typeof onPassed} */
  async function passed(job) {
    const faults = await driver.executeScript(engineFaults)
    if (faults.length > 0) throw new Error(`At ${job}, ${faults.join(' and ')}`)
    await onPassed(job)
  }

  await driver.get(server.url)
  await reads(/Ready to work offline/)
  await passed('home')

  await taps(/^Block campaign/, /^Start game/, /^Buy$/, /^Add Armor/, /^Add Infantry/)
  await passed('buying')
  await taps(/^Buy for/, /^Capture$/, /Red's Capital/, /^Capture Red/, /end turn$/)
  await reads(/Red's turn .*saved.* CASH 0 PP INCOME \+7 .*Blue CASH 30 INCOME \+13 /)
  await passed('campaign-turn')

  await server.stop()
  // WebDriver's own reload is a hard one, which passes the service worker by.
  for (const url of ['about:blank', await driver.getCurrentUrl()]) await driver.get(url)
  await reads(/Red's turn .*saved.* CASH 0 PP INCOME \+7 .*Blue CASH 30 INCOME \+13 /)
  await passed('offline-reload')

  await taps(/^Rules$/)
  await element('[type=search]').sendKeys('4 tanks in a forest')
  await reads(/Forest/)
  await passed('rules')

  await taps(/^Close$/, /^Home$/, /^Axis & Allies/, /^Start game/, /^Capture$/)
  // WebKit's driver cannot aim at a part of a drawing.
  const france = await element('[data-label=france] .counter')
  const { x, y } = await driver.executeScript(
    'return arguments[0].getBoundingClientRect().toJSON()',
    france,
  )
  await driver.executeScript(`return (${settle})().then(${lowerGuard})`)
  await driver
    .actions()
    .move({ x: Math.round(x) + 4, y: Math.round(y) + 4 })
    .click()
    .perform()
  await reads(/Capture France/)
  await passed('map')
  await taps(/^Capture France/, /^Odds$/, /^Add Tank/, /^Defender|^France/, /^Add Infantry/)
  await reads(/50%.*25%/)
  await passed('odds')

  await taps(/^Home$/, /^Unit Points/, /^Start game/, /^Add army/)
  await element('textarea').sendKeys('5x Earl - 80', Key.RETURN, '5x Mule - 55')
  await taps(/^Read this list/, /^Use for Blue/, /^Blue's army/, /^Dead$/)
  await reads(/BLUE 0 RED 80 /)
  await passed('unit-points')
}
