import { describe, expect, it } from 'vitest'
import { guide, ready } from '../../scripts/lib/tour/guide.js'
import { reads, usePhones } from '../support/phone'

const newPhone = usePhones()

const LIST = `Name,Cost,Models,Wounds,Hull Points
Captain,130,1,3,
Tactical Squad,170,10,,
Tactical Squad,175,10,,
Terminators,225,5,,
Assault Squad,190,10,,
Dreadnought,125,1,,3
Predator,135,1,,3
Devastators,150,5,,
Scouts,200,10,,`

/** A 1,500-point battle with Red's army in view. */
async function battle(redList = LIST) {
  const { page, server } = await newPhone()
  const { taps, type } = guide(page)
  await page.goto(server.url)
  await taps(/^Unit Points/, 'Start game', 'Add army')
  await type('Or paste a list', LIST)
  await taps('Read this list', 'Use for Blue', 'Confirm', 'Add army')
  await type('Or paste a list', redList)
  await taps('Read this list', 'Use for Red')
  await page.locator('.unit-row').first().waitFor()
  await ready(page)
  return page
}

const mark = (page, unit, name) =>
  page.getByRole('group', { name: unit, exact: true }).getByRole('button', { name })

/** The top of each row that can be seen whole. */
const rowsInView = (page) =>
  page.locator('.unit-row').evaluateAll((rows) => {
    const list = rows[0].closest('.body').getBoundingClientRect()
    return rows
      .map((row) => row.getBoundingClientRect())
      .filter(({ top, bottom }) => top >= list.top && bottom <= list.bottom)
      .map(({ top }) => top)
  })

describe('the battle screen at 360×740', () => {
  it.each([
    [8, 'within the limit', LIST],
    [7, 'under the warning of a list over the limit', `${LIST}\nLand Raider,495,1,,4`],
  ])('shows %d units %s, with the verdict and the tab bar', async (least, _, list) => {
    const page = await battle(list)
    const before = await rowsInView(page)
    expect(before.length).toBeGreaterThanOrEqual(least)
    for (const part of ['.gauge', '.prospects', 'nav']) {
      const { y, height } = await page.locator(part).boundingBox()
      expect([y >= 0, y + height <= 740], part).toEqual([true, true])
    }

    await mark(page, 'Tactical Squad #1', 'Dead').tap()
    await mark(page, 'Terminators', 'Half').tap()
    await reads(page, 'Blue is winning by 282')
    await reads(page, 'Terminators 225 pts · half strength +112')
    expect(await rowsInView(page)).toEqual(before)
  })

  it('marks once for a double tap, and takes the mark off at a later tap', async () => {
    const page = await battle()
    const dead = mark(page, 'Captain', 'Dead')
    await dead.evaluate(async (button) => {
      const taps = [0, 1].map(() => new MouseEvent('click', { bubbles: true }))
      for (const tap of taps) {
        button.dispatchEvent(tap)
        while (button.ariaPressed !== 'true') await new Promise(requestAnimationFrame)
      }
    })
    await page.waitForTimeout(500)
    expect(await dead.getAttribute('aria-pressed')).toBe('true')
    await dead.tap()
    await reads(page, 'The scores are level')
  })
})
