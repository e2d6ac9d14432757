import { describe, expect, it } from 'vitest'
import { LEGS } from '../../scripts/lib/tour/tour.js'
import { layoutFaults } from '../support/layout-faults'
import { usePhones } from '../support/phone'
import { faultsOnLeg, NARROW, violations, WCAG } from '../support/screen-checks'

const newPhone = usePhones()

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

describe('every screen and sheet', () => {
  it.each(Object.entries(LEGS))('fits in every layout and language: %s', async (_, walk) => {
    const phone = await newPhone({ viewport: NARROW })
    const { page, errors } = phone
    const faults = await faultsOnLeg(phone, walk, async () => {
      const found = []
      for (const [name, condition] of Object.entries(CONDITIONS)) {
        await arrange(page, condition)
        found.push(...(await page.evaluate(layoutFaults)).map((fault) => `${name}, ${fault}`))
        // Two panes side by side could repeat an id or a landmark.
        if (name === 'tablet' && (await page.locator('.pane + .pane').count()))
          found.push(...(await violations(page, 'light', WCAG)))
      }
      await arrange(page, {})
      return found
    })
    expect(faults).toEqual([])
    expect(errors).toEqual([])
  })
})
