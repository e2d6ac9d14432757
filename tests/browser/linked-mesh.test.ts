import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { pair } from '../../scripts/lib/linked/linked-phone.js'
import { describeLinked, SavedTaps, statusOf } from '../support/linked-phones'
import { reads, taps, textOf } from '../support/phone'

const buyStep = ({ page }, unit) => taps(page, 'Buy', new RegExp(`^Add ${unit}`), /^Buy for/)
const capture = ({ page }, place) =>
  taps(page, 'Capture', new RegExp(`^Red's ${place}`), /^Capture Red/)
const openLinks = ({ page }) => taps(page, /inked|other phone/)

async function copied({ page }) {
  await page.evaluate(
    () =>
      (navigator.clipboard.writeText = navigator.clipboard.write =
        async (given) =>
          (window.copied =
            typeof given === 'string'
              ? given
              : await (await given[0].getType('text/plain')).text())),
  )
  await page.evaluate(() =>
    document.addEventListener('copy', ({ target }) => (window.copied = target.value)),
  )
  await page.evaluate(() => (window.copied = undefined))
  await taps(page, 'Copy it as text')
  return (await page.waitForFunction(() => window.copied)).jsonValue()
}
const paste = ({ page }, text) =>
  page.getByRole('textbox', { name: 'Or paste the code' }).fill(text)

describeLinked('phones that are paired by their cameras', (newTable) => {
  it('keep one game through a cut, a freeze, a reload and a killed browser', async () => {
    const { network, newPhone } = newTable()
    const phones = await Promise.all([newPhone(), newPhone(), newPhone()])
    const [a, b, c] = phones
    const saved = new SavedTaps()
    await taps(a.page, /^Block campaign/, 'Start game', 'More', /^Link phones/)
    await pair(a, b)
    await pair(b, c)
    await taps(a.page, /^Play Blue/, 'Back to the game')
    await taps(b.page, /^Play Red/, 'Back to the game')
    await taps(c.page, 'Back to the game')
    await reads(b.page, /^Red, you're next.*Linked with Blue and Phone 3/)

    // At the same moment, about different things.
    await Promise.all([capture(a, 'Port'), buyStep(c, 'Infantry')])
    await saved.note(a, c)
    await saved.expectAgreement(phones, 0)
    await reads(b.page, /Blue captured Red's Port/)

    // The other two never scanned each other, and stay linked without the phone that brought them together.
    network.setReach(b.namespace, false)
    await statusOf(a).toBe('Not linked: Red')
    await statusOf(b).toMatch(/^Not linked\. Play on/)
    await taps(b.page, 'Record for Blue', /end turn$/)
    await buyStep(a, 'Armor')
    await taps(a.page, /end turn$/)
    await reads(c.page, /^Red's turn/)
    await saved.note(a, b)
    network.setReach(b.namespace, true)
    await saved.expectAgreement(phones, 1)
    await reads(b.page, /Not counted: Blue collected .* Another phone had already recorded it/)
    await statusOf(b).toMatch(/^Linked with/)

    c.signal('SIGSTOP')
    await statusOf(a).toBe('Not linked: Phone 3')
    await buyStep(b, 'Infantry')
    await saved.note(b)
    c.signal('SIGCONT')
    await saved.expectAgreement(phones, 1)

    await b.page.reload()
    await statusOf(b).toMatch(/^Not linked\. Play on/)
    await buyStep(b, 'Armor')
    await saved.note(b)
    await Promise.all([a, b].map(openLinks))
    await pair(a, b, 'Scan a code')
    await taps(b.page, 'Back to the game')
    await saved.expectAgreement(phones, 1)

    await taps(b.page, /end turn$/)
    await saved.note(b)
    b.signal('SIGKILL')
    await b.start()
    await pair(a, b)
    await taps(a.page, 'Back to the game')
    await saved.expectAgreement(phones, 1)
    await reads(a.page, /^Blue's turn.*Turn 2/)
    expect(phones.flatMap(({ errors }) => errors)).toEqual([])
  })

  it('pair by pasting where there is no camera, keep secrets, and can be removed', async () => {
    const { newPhone } = newTable()
    const [a, b] = await Promise.all([
      newPhone({ hasCamera: false }),
      newPhone({ hasCamera: false }),
    ])
    await taps(b.page, /^Block campaign/, 'Start game', 'More', /^Link phones/, 'Show a code')
    const otherGame = await copied(b)
    await taps(a.page, /^Block campaign/, 'Start game', 'More', /^Link phones/, 'Show a code')
    const invitation = await copied(a)
    await taps(b.page, 'Close', 'Home', 'Join a table')
    await reads(b.page, /cannot use the camera/)
    await paste(b, invitation.slice(0, -9))
    await reads(b.page, /cut short or damaged/)
    await paste(b, invitation)
    const reply = await copied(b)
    await taps(a.page, 'Scan their reply')
    await paste(a, otherGame)
    await reads(a.page, /belongs to another game/)
    await paste(a, reply)
    await taps(b.page, /^Play Red/, 'Back to the game')
    await taps(a.page, /^Play Blue/, 'Show a code', 'Scan their reply')
    await paste(a, reply)
    await reads(a.page, /That code has been used/)
    await taps(a.page, 'Close')

    await buyStep(a, 'Armor')
    await taps(a.page, /^Peek/)
    await reads(a.page, /Armor/)
    await reads(b.page, /Blue (bought|spent)/)
    const seen = []
    for (const steps of [
      [],
      ['Record for Blue'],
      ['Buy'],
      ['Close', 'Log', /^Blue (bought|spent)/],
      ['Delete entry'],
      ['Close', 'Edit'],
    ]) {
      await taps(b.page, ...steps)
      seen.push(await textOf(b.page))
    }
    expect(seen.at(-1)).toMatch(/shows only on that player's own phone/)
    await taps(b.page, 'Close', 'Table', 'More', /^Game options/)
    const [file] = await Promise.all([b.page.waitForEvent('download'), taps(b.page, /CSV/)])
    seen.push(readFileSync(await file.path(), 'utf8'))
    expect(seen.filter((text) => /Armor|Peek/i.test(text))).toEqual([])

    // Undo is each phone's own.
    expect(await b.page.getByRole('button', { name: 'Undo' }).isDisabled()).toBe(true)
    await capture(b, 'Port')
    await reads(a.page, /Took Red's Port/)
    await taps(a.page, /^Undo: Blue (bought|spent)/)
    await expect.poll(() => textOf(b.page)).not.toMatch(/Bought/)
    await reads(
      b.page,
      /Took Red's Port.*Another phone has corrected the game. Deleted: Blue spent/,
    )

    await taps(a.page, /^Redo: Blue (bought|spent)/)
    await reads(b.page, /Bought/)

    await openLinks(a)
    await taps(a.page, /^Play Red/, 'Take the seat')
    await reads(b.page, /Red is now played on another phone/)
    await taps(a.page, /^Remove Phone 2/, 'Remove it')
    await reads(b.page, /removed from the table/)
    await taps(b.page, /end turn$/)
    await reads(b.page, /^Red's turn.* saved Red CASH/)
    await taps(a.page, /^Unlink this game/, 'Unlink', /end turn$/)
    await reads(a.page, /^Red's turn.* saved Red CASH/)
    expect([a.errors, b.errors]).toEqual([[], []])
  })
})
