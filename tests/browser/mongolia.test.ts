import { expect, it } from 'vitest'
import { endTurns, reads, taps, textOf, usePhones } from '../support/phone'

const newPhone = usePhones()

it('reminds of Mongolia before a capture, and leaves the handing over to the players', async () => {
  const { page, server } = await newPhone({ serviceWorkers: 'block' })
  await page.goto(`${server.url}#/new/global-1940`)
  await taps(page, 'Start game')
  await reads(page, '· saved')
  await endTurns(page, 2)
  await taps(page, 'Capture', 'List', /^Hunan/)
  expect(await textOf(page)).not.toContain('Mongolia turns Soviet')
  await taps(page, /^Amur/)
  await reads(page, 'Mongolia turns Soviet')
  await taps(page, 'Capture 2 territories', 'Territories', 'List')
  await page.getByRole('searchbox').fill('olgiy')
  await taps(page, /^Olgiy/, 'Edit', /Soviet Union$/)
  await reads(page, 'Now held by Soviet Union')
  expect(await textOf(page)).not.toContain('strict neutral is attacked')
})
