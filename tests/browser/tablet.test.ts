import { describe, expect, it } from 'vitest'
import { endTurns, reads, startGame, taps, textOf, usePhones } from '../support/phone'

const newPhone = usePhones()

describe('on a tablet', () => {
  it('a purchase that its owner has looked at is hidden again as the turn ends', async () => {
    const phone = await newPhone({ viewport: { width: 1024, height: 768 } })
    const { page } = phone
    await startGame(phone)
    await taps(page, 'Buy', /^Add Marine/, /^Buy for/, /^Peek at/)
    await reads(page, 'Marine')
    await endTurns(page, 1)
    expect(await textOf(page)).not.toContain('Marine')
  })

  it('the table stays beside the other tabs, and its view has numerals of 100 px', async () => {
    const { page, server } = await newPhone({ viewport: { width: 1024, height: 768 } })
    await page.goto(server.url)
    await taps(page, 'Try a sample', 'Sample: Global', 'Territories')
    const panes = () => page.locator('.pane').allInnerTexts()
    await expect
      .poll(panes)
      .toEqual([expect.stringMatching(/end turn/), expect.stringMatching(/Damaged/)])
    await taps(page, 'Table view')
    await page.locator('.view').waitFor()
    const sizes = await page
      .locator('.view .number')
      .evaluateAll((all) =>
        all.map(
          (each) =>
            each.getBoundingClientRect().bottom < innerHeight &&
            parseFloat(getComputedStyle(each).fontSize),
        ),
      )
    expect(sizes).toHaveLength(10)
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(100)
  })
})
