import axe from 'axe-core'
import { ready } from '../../scripts/lib/tour/guide.js'

export const NARROW = { width: 320, height: 640 }
export const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']

/** What axe finds in a theme, by the rules or tags in `runOnly`. */
export async function violations(page, colorScheme, runOnly) {
  await page.emulateMedia({ colorScheme })
  return page.evaluate(
    async ({ colorScheme, runOnly }) => {
      while (document.documentElement.dataset.theme !== colorScheme)
        await new Promise(requestAnimationFrame)
      const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] })
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${colorScheme}, ${id}: ${html.slice(0, 120)}`),
      )
    },
    { colorScheme, runOnly },
  )
}

/** Walks a leg of the tour, and gives each fault that `check` finds with the first stop that has it. */
export async function faultsOnLeg({ page, server }, walk, check) {
  await page.addInitScript(axe.source)
  await page.goto(server.url)
  const faults = new Map()
  await walk(page, async (stop) => {
    await ready(page)
    for (const fault of await check()) if (!faults.has(fault)) faults.set(fault, stop)
  })
  return [...faults].map(([fault, stop]) => `${stop}: ${fault}`)
}
