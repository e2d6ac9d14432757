import { readdirSync, readFileSync } from 'node:fs'
import axe from 'axe-core'
import { describe, expect, it } from 'vitest'
import { ready } from '../../scripts/lib/tour/guide.js'
import { LEGS } from '../../scripts/lib/tour/tour.js'
import { layoutFaults } from '../support/layout-faults'
import { usePhones } from '../support/phone'

const newPhone = usePhones()

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
const NARROW = { width: 320, height: 640 }
const PLAIN = { size: NARROW, language: 'en', text: '100%' }
const CONDITIONS = {
  '320 px': {},
  'on its side': { size: { width: 640, height: 320 } },
  '200% text': { size: { width: 360, height: 740 }, text: '200%' },
  tablet: { size: { width: 768, height: 1024 } },
  German: { language: 'de' },
  French: { language: 'fr' },
}

/** The language is changed as another tab would change it, so the screen stays as it is. */
async function arrange(page, condition) {
  const { size, language, text } = { ...PLAIN, ...condition }
  await page.setViewportSize(size)
  await page.evaluate(
    async ({ language, text }) => {
      const [key, root] = ['adjutant.language', document.documentElement]
      root.style.fontSize = text
      localStorage.setItem(key, language)
      dispatchEvent(
        new StorageEvent('storage', { key, newValue: language, storageArea: localStorage }),
      )
      do await new Promise(requestAnimationFrame)
      while (!root.lang.startsWith(language))
    },
    { language, text },
  )
}

async function violations(page, colorScheme, runOnly) {
  await page.emulateMedia({ colorScheme })
  await page.locator(`html[data-theme=${colorScheme}]`).waitFor()
  const found = await page.evaluate(
    async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ['violations'] })).violations,
    runOnly,
  )
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${colorScheme}, ${id}: ${html.slice(0, 120)}`),
  )
}

const visited = new Set()

describe('every screen and sheet', () => {
  it.each(Object.entries(LEGS))('passes axe in both themes, and fits: %s', async (_, walk) => {
    const { page, server, errors } = await newPhone({ viewport: NARROW, reducedMotion: 'reduce' })
    await page.addInitScript(axe.source)
    await page.goto(server.url)
    const faults = new Map()
    await walk(page, async (stop) => {
      const note = (found) => found.forEach((fault) => faults.has(fault) || faults.set(fault, stop))
      await ready(page)
      visited.add(page.url().replace(/.*#/, ''))
      // A theme changes nothing but colours.
      note(await violations(page, 'dark', ['color-contrast', 'link-in-text-block']))
      note(await violations(page, 'light', WCAG))
      for (const [name, condition] of Object.entries(CONDITIONS)) {
        await arrange(page, condition)
        note((await page.evaluate(layoutFaults)).map((fault) => `${name}, ${fault}`))
        // Two panes side by side could repeat an id or a landmark.
        if (name === 'tablet' && (await page.locator('.pane + .pane').count()))
          note(await violations(page, 'light', WCAG))
      }
      await arrange(page, {})
    })
    expect([...faults].map(([fault, stop]) => `${stop}: ${fault}`)).toEqual([])
    expect(errors).toEqual([])
  })

  it('has been walked', () => {
    const read = (path) => readFileSync(`src/${path}`, 'utf8')
    const source = readdirSync('src', { recursive: true })
      .filter((path) => path.endsWith('.vue'))
      .map(read)
      .join()
    const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1])
    const routes = read('routes.ts')
    const wanted = [
      ...all(routes, /path: '(\/\w+)'/g).map((path) => `^${path}\\b`),
      ...all(routes, /:tab\((.*?)\)/g)[0]
        .split('|')
        .map((tab) => `^/game/.*/${tab}`),
      ...[...all(source, /\['([\w-]+)', \[[A-Z]/g), ...all(source, /sheet === '([\w-]+)'/g)].map(
        (sheet) => `sheet=${sheet}(&|$)`,
      ),
    ]
    expect(wanted.length).toBeGreaterThan(50)
    expect(wanted.filter((each) => ![...visited].some((address) => address.match(each)))).toEqual(
      [],
    )
  })
})
