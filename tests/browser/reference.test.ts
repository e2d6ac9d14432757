import { describe, expect, it } from 'vitest'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import { press } from '../../scripts/lib/tour/guide.js'
import { reads, startGame, taps, usePhones } from '../support/phone'

const POINTS_PER_PIXEL = 0.75
const newPhone = usePhones()

const titles = (page) => page.locator('dialog[open] h4').allTextContents()
const firstCard = (page) => expect.poll(async () => (await titles(page))[0])
const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length

describe('the reference', () => {
  it('answers a question in one line, with the case worked out', async () => {
    const { page, server } = await newPhone()
    await page.goto(`${server.url}#/rules?ruleset=global-1940`)
    await page.getByRole('searchbox').fill('germany took paris, how much loot')
    await expect
      .poll(() => page.locator('.answer').allInnerTexts())
      .toEqual([expect.stringMatching(/^Germany loots 10\sIPC$/)])
    await page.getByRole('searchbox').fill('how many planes can scramble')
    await reads(page, /Up to 3 planes scramble from each working air base\. ?SECOND HAND/i)
  })

  it('says so when the search cannot be loaded', async () => {
    const { page, server } = await newPhone({ serviceWorkers: 'block' })
    await page.route(/assets\/words-/, (route) => route.abort())
    await page.goto(`${server.url}#/rules`)
    await reads(page, 'The search could not be loaded.')
  })

  it('has an address for each card, and keeps a pin', async () => {
    const { page, server } = await newPhone({ permissions: ['clipboard-read', 'clipboard-write'] })
    await page.goto(`${server.url}#/rules/costs?ruleset=global-1940`)
    await firstCard(page).toBe('Units and costs')
    await reads(page, 'Battleship 20 4 4 2 2')
    await taps(page, 'Pin Looting', 'Link to Looting')
    await reads(page, 'Copied')
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${server.url}#/rules/loot?ruleset=global-1940`,
    )
    await page.goto(`${server.url}#/rules`)
    await page.reload()
    await firstCard(page).toBe('Looting')
  })

  it('leads from a card to its setting and to its tool, and back to the game', async () => {
    const phone = await newPhone()
    const { page } = phone
    await startGame(phone)
    await taps(page, 'Rules')
    await firstCard(page).toBe('The turn')
    await page.getByRole('searchbox').fill('steal')
    await taps(page, 'Change this rule')
    await page.getByRole('textbox', { name: 'Loot limit' }).fill('4')
    await taps(page, 'Change 1 rule')
    await page.locator('dialog').waitFor({ state: 'detached' })
    await taps(page, 'Rules')
    await page.getByRole('searchbox').fill('steal')
    await reads(page, /HOUSE RULE Loot limit .*4.* so the captor takes 4\./)
    await taps(page, 'Capture', /^Red's Capital/)
    await reads(page, 'Loots 4 PP')
    await taps(page, "Capture Red's Capital")
    await page.waitForURL(/game\/\w+$/)
    await taps(page, 'Rules')
    await page.getByRole('searchbox').fill('flak')
    await taps(page, 'Firing order')
    await page.waitForURL(/game\/\w+\/aide$/)
  })

  it('offers the cards that go with a search’s best answer, in the game that is chosen', async () => {
    const { page, server } = await newPhone()
    await page.goto(server.url)
    await taps(page, 'Settings', 'Rules')
    await page.getByRole('combobox', { name: 'Game' }).selectOption('global-1940')
    await page.getByRole('searchbox').fill('steal')
    await reads(page, /LOOTING .* 10 IPC.* RELATED .*Losing a capital/)
    await taps(page, /^Losing a capital/)
    await firstCard(page).toBe('Losing a capital')
    expect(await titles(page)).toContain('Convoy losses')
    expect(await page.evaluate(() => document.activeElement.id)).toBe('card-capitals')
    await page.getByRole('searchbox').fill('zzzzzz')
    await reads(page, 'NO RULE FOUND')
    await taps(page, 'Clear the search')
    await firstCard(page).toBe('Losing a capital')
    await taps(page, 'Close')
    await page.locator('dialog').waitFor({ state: 'detached' })
  })

  it.each(['en-GB', 'de-DE', 'fr-FR'])(
    'prints a player aid that can be read (%s)',
    async (locale) => {
      const { page, server } = await newPhone({ locale })
      // The print dialog would stay open, and keep the page from being saved as a PDF.
      await page.addInitScript(() => (window.print = () => (window.isPrinted = true)))
      for (const id of RULESET_IDS) {
        await page.goto(`${server.url}#/rules?ruleset=${id}`)
        await page.reload()
        await page.locator('dialog h4').first().waitFor()
        await press(page.locator('dialog .tools button').first())
        await page.waitForFunction(() => window.isPrinted)
        const aid = await page.locator('.player-aid').evaluate((paper) => ({
          overflows: [...paper.querySelectorAll('.columns')].some(
            (box) => box.scrollWidth > box.clientWidth,
          ),
          leastPixels: Math.min(
            ...[...paper.querySelectorAll('*')].map((part) =>
              parseFloat(getComputedStyle(part).fontSize),
            ),
          ),
          text: paper.textContent,
        }))
        const sides = id === 'unit-points' ? 1 : 2
        const pages = [await pagesOf(page, 'A4'), await pagesOf(page, 'Letter')]
        expect([id, aid.overflows, pages]).toEqual([id, false, [sides, sides]])
        expect(aid.leastPixels * POINTS_PER_PIXEL).toBeGreaterThanOrEqual(9)
        // Only an objective's condition names these.
        expect(/Yunnan.*Szechwan/.test(aid.text)).toBe(/^(global|pacific)/.test(id))
      }
    },
  )
})

describe('a language', () => {
  it('follows the phone, and can be changed with no connection', async () => {
    const { page, server, errors } = await newPhone({ locale: 'de-AT' })
    await page.goto(server.url)
    await taps(page, 'Beispiel ansehen', 'Beispiel: Kampagne')
    await reads(page, 'Blau')
    await page.evaluate(() => navigator.serviceWorker.ready)
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    await server.stop()
    await taps(page, 'Startseite', 'Einstellungen')
    await page.getByLabel('Sprache').selectOption('Français')
    await reads(page, 'Réglages')
    await page.reload()
    await taps(page, 'Accueil', 'Continuer', 'Journal')
    await reads(page, /Capture par Bleu/)
    expect([await page.locator('html').getAttribute('lang'), errors]).toEqual(['fr', []])
  })
})
