import { describe, expect, it } from 'vitest'
import { SHEET_NAMES } from '@/stores/sheet-names'
import { LEGS } from '../../scripts/lib/tour/tour.js'
import { VISITS } from '../../scripts/lib/tour/visits.js'
import { destinationAt, DESTINATIONS } from '../support/destinations'
import { layoutFaults } from '../support/layout-faults'
import { usePhones } from '../support/phone'
import { faultsOnLeg, NARROW, violations, WCAG } from '../support/screen-checks'

const newPhone = usePhones()

describe('every screen and sheet', () => {
  it.each(Object.keys(LEGS))('passes axe in both themes, and fits 320 px: %s', async (leg) => {
    const phone = await newPhone({ viewport: NARROW })
    const { page, errors } = phone
    const visited = []
    const faults = await faultsOnLeg(phone, LEGS[leg], async () => {
      visited.push(destinationAt(page.url()))
      return [
        // A theme changes nothing but colours.
        ...(await violations(page, 'dark', ['color-contrast', 'link-in-text-block'])),
        ...(await violations(page, 'light', WCAG)),
        ...(await page.evaluate(layoutFaults)),
      ]
    })
    expect(faults).toEqual([])
    expect(errors).toEqual([])
    expect(
      VISITS[leg].filter((each) => !visited.includes(each)),
      'missed',
    ).toEqual([])
  })

  it('is among those that some leg must visit', () => {
    const declared = Object.keys(LEGS).flatMap((leg) => VISITS[leg])
    expect(DESTINATIONS.filter((each) => !declared.includes(each))).toEqual([])
    // This catches a new list of sheets that DESTINATIONS does not know.
    const sheets = declared.map((each) => each.split('?')[1])
    expect(SHEET_NAMES.filter((name) => !sheets.includes(name))).toEqual([])
  })
})
