import { describe, expect, it } from 'vitest'
import { tap } from '../../scripts/lib/tour/guide.js'
import { textOf, usePhones } from '../support/phone'

const newPhone = usePhones()
const CHOICE = 'a[href="#/new/victory"]'

/** Opens the address with the app's scripts held back, and gives the way to let them through. */
async function openWithoutApp({ page, server }, address = '') {
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route('**/assets/*.js', (route) => released.then(() => route.continue()))
  await page.goto('about:blank')
  await page.goto(server.url + address, { waitUntil: 'commit' })
  await page.waitForFunction(() => document.readyState !== 'loading')
  return release
}

const placesOf = (page) =>
  page.$$eval('h1, h2, .choice', (all) =>
    all.map((each) => [each.textContent, ...Object.values(each.getBoundingClientRect().toJSON())]),
  )

describe('on a slow network', () => {
  it('marks the game that was tapped, and then a Start that has to wait', async () => {
    const phone = await newPhone({ serviceWorkers: 'block' })
    const { page } = phone
    const release = await openWithoutApp(phone)
    let releaseScreens
    const screens = new Promise((resolve) => (releaseScreens = resolve))
    await page.route('**/assets/screens-*.js', (route) => screens.then(() => route.continue()))
    await page.locator(CHOICE).click()
    await expect
      .poll(() => page.locator('a[aria-busy=true]').getAttribute('href'))
      .toBe('#/new/victory')
    release()
    const start = page.getByRole('button', { name: 'Start game' })
    await start.click()
    expect(await start.getAttribute('aria-busy')).toBe('true')
    releaseScreens()
    await page.waitForURL(/#\/game\//)
  })
})

describe('before the app has loaded', () => {
  const asSafari = () => Object.defineProperty(navigator, 'standalone', { value: false })

  it.each([
    ['a phone', {}, () => undefined],
    ['an iPhone', { userAgent: 'iPhone' }, asSafari],
    ['a tablet', { viewport: { width: 1024, height: 768 } }, () => undefined],
  ])(
    'a newcomer with %s sees Home, and nothing moves when the app takes over',
    async (_, options, prepare) => {
      const phone = await newPhone({ serviceWorkers: 'block', ...options })
      const { page, errors } = phone
      await page.addInitScript(prepare)
      const release = await openWithoutApp(phone)
      await page.locator(`#first-screen ${CHOICE}`).waitFor()
      await page.evaluate(() => document.fonts.load('600 1em "Barlow Condensed"'))
      const before = await placesOf(page)
      expect(await page.locator('button:visible').count()).toBe(0)
      release()
      await page.locator(`#app ${CHOICE}`).waitFor()
      expect([await placesOf(page), await page.locator('#first-screen').count()]).toEqual([
        before,
        0,
      ])
      expect(errors).toEqual([])
    },
  )

  it('a tap on a game leads to its set-up, and Back leads Home', async () => {
    const phone = await newPhone({ serviceWorkers: 'block' })
    const { page } = phone
    const release = await openWithoutApp(phone)
    await page.locator(CHOICE).click()
    release()
    await page.getByRole('button', { name: 'Start game' }).waitFor()
    expect(await textOf(page)).toMatch(/Victory/)
    await page.goBack()
    await page.locator(`#app ${CHOICE}`).waitFor()
  })

  it.each([
    ['follows a deep link', {}, '#/rules/loot', () => undefined],
    ['reads another language', { locale: 'de-DE' }, '', () => undefined],
    ['has chosen another language', {}, '', () => localStorage.setItem('adjutant.language', 'fr')],
    ['has chosen a theme', {}, '', () => localStorage.setItem('adjutant.theme', 'dark')],
  ])('a player who %s sees nothing', async (_, options, address, prepare) => {
    const phone = await newPhone({ serviceWorkers: 'block', ...options })
    await phone.page.addInitScript(`if (location.host) (${prepare})()`)
    await openWithoutApp(phone, address)
    expect(await phone.page.evaluate(() => document.body.innerText)).toBe('')
  })

  it('nor does one who has started a game, even without going Home since', async () => {
    const phone = await newPhone({ serviceWorkers: 'block' })
    await phone.page.goto(phone.server.url)
    for (const name of [/^Block campaign/, 'Start game']) await tap(phone.page, name)
    await openWithoutApp(phone)
    expect(await phone.page.evaluate(() => document.body.innerText)).toBe('')
  })
})
