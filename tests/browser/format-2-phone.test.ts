import { expect, it } from 'vitest'
import dump from '../fixtures/format-2/phone.json'
import { reads, taps, usePhones } from '../support/phone'
import { restorePhone } from '../support/raw-database'

// The dump is all that the released build left in Chromium after some play.

const newPhone = usePhones()

it('keeps the half-filled order, the set-up and the event of a phone that stored format 2', async () => {
  const { page, server, errors } = await newPhone()
  await restorePhone(page, server, dump)
  const { rows } = dump.tables.find(({ name }) => name === 'copies')
  const open = (route) => page.goto(`${server.url}#${route}`)

  await open(`/game/${rows.find(({ name }) => name === 'Half bought').copyId}`)
  await taps(page, /^Buy/)
  await page.getByRole('button', { name: /^Add Tank, .* 2 so far$/ }).waitFor()
  await open('/new/pacific-1940')
  await expect
    .poll(() => page.getByRole('textbox', { name: 'Game name' }).inputValue())
    .toBe('Next Sunday')
  await open('/events')
  await taps(page, /^Winter open/, 'Standings')
  await reads(page, /1 Gus .*2 Fay .*3 Jo .*4 Ida .*5 Hal /)
  expect(errors).toEqual([])
})
