import { describe, expect, it } from 'vitest'
import { reads, readsTurn, startGame, taps, textOf, usePhones } from '../support/phone'
import { rowsIn } from '../support/raw-database'
import { centreOf, stampedInput } from '../support/stamped-input'

const newPhone = usePhones()

async function atTable() {
  const phone = await newPhone({ serviceWorkers: 'block' })
  await startGame(phone)
  return { page: phone.page, ...(await stampedInput(phone.page)) }
}

const button = (page, name) => page.getByRole('button', { name, exact: true }).last()
const sheets = (page) => page.locator('dialog[open]').count()

async function entriesStored(page) {
  await reads(page, '· saved')
  return (await rowsIn(page, 'entries')).length
}

// Each ends with a later tap on the same spot, which shows what the second tap would have done.
describe('a double tap', () => {
  it('on a commit button records once, and does not reach the tab beneath it', async () => {
    const { page, first, touch } = await atTable()
    const scoreTab = await centreOf(page.getByRole('link', { name: 'Score', exact: true }))
    await taps(page, 'Buy', /^Add Infantry/)
    const run = await first(touch(scoreTab))
    await run.after(100)
    expect([await sheets(page), await entriesStored(page)]).toEqual([0, 1])
    expect(await textOf(page)).not.toContain('Finish game')
    await run.later()
    await reads(page, 'Finish game')
  })

  it('on "end turn" ends one turn, even if it is slow and lands a little aside', async () => {
    const { page, first, touch } = await atTable()
    const { x, y } = await centreOf(button(page, /end turn$/))
    const run = await first(touch({ x, y }))
    await run.after(100)
    await run.after(450)
    await run.after(850, touch({ x: x + 60, y }))
    await readsTurn(page, 'Red', 1)
    expect(await entriesStored(page)).toBe(1)
    await run.later()
    await readsTurn(page, 'Blue', 2)
  })

  it('on "end turn" ends one turn, even with a third tap, when the later two land aside', async () => {
    const { page, first, touch } = await atTable()
    const { x, y } = await centreOf(button(page, /end turn$/))
    const aside = touch({ x: x + 40, y })
    const run = await first(touch({ x, y }))
    for (const ms of [200, 400]) await run.after(ms, aside)
    await readsTurn(page, 'Red', 1)
    expect(await entriesStored(page)).toBe(1)
    await run.later(aside)
    await readsTurn(page, 'Blue', 2)
  })

  it('that opens a sheet does not reach the control that comes under the finger', async () => {
    const { page, first, touch } = await atTable()
    await taps(page, 'Losses')
    const overTile = await centreOf(button(page, 'Blue lost a block: Dive Bomber'))
    await taps(page, 'Close')
    const run = await first(touch(overTile))
    await run.after(100)
    expect([await sheets(page), await entriesStored(page)]).toEqual([1, 0])
    await run.later()
    await expect.poll(() => entriesStored(page)).toBe(1)
  })

  it('of the Enter key ends one turn', async () => {
    const { page, first, enter } = await atTable()
    await button(page, /end turn$/).focus()
    const run = await first(enter)
    await run.after(100)
    await readsTurn(page, 'Red', 1)
    expect(await entriesStored(page)).toBe(1)
    await run.later()
    await readsTurn(page, 'Blue', 2)
  })
})

describe('a quick tap somewhere else', () => {
  it.each([
    ['a tab', (page) => page.getByRole('link', { name: 'Score', exact: true }), 'Finish game'],
    ['a tile', (page) => button(page, 'Capture'), 'Blue captures'],
  ])('reaches %s at once after a commit', async (_, control, result) => {
    const { page, first, touch } = await atTable()
    await taps(page, 'Buy', /^Add Infantry/)
    const run = await first(touch(await centreOf(button(page, /^Buy for/))))
    expect(await textOf(page)).not.toContain(result)
    await run.after(100, touch(await centreOf(control(page))))
    await reads(page, result)
    expect(await entriesStored(page)).toBe(1)
  })

  it('reaches a tile at once after the end of a turn', async () => {
    const { page, first, touch } = await atTable()
    const run = await first(touch(await centreOf(button(page, /end turn$/))))
    await run.after(100, touch(await centreOf(button(page, 'Buy'))))
    await reads(page, 'Red buys')
  })

  it('reaches a stepper at once after its sheet opens, and so does a run of taps there', async () => {
    const { page, first, touch } = await atTable()
    const run = await first(touch(await centreOf(button(page, 'Buy'))))
    const step = touch(await centreOf(button(page, /^Add Infantry/)))
    for (const ms of [100, 200, 300]) await run.after(ms, step)
    await reads(page, 'Buy for 3 PP')
  })
})
