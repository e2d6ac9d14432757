import { expect, it } from 'vitest'
import { HUB_ADDRESS } from '../../scripts/lib/linked/namespaces.js'
import { describeLinked, SavedTaps, statusOf } from '../support/linked-phones'
import { reads, taps } from '../support/phone'

const url = `http://${HUB_ADDRESS}:4173/`
const buy = ({ page }, unit) => taps(page, 'Buy', new RegExp(`^Add ${unit}`), /^(Buy for|Change)/)
const capture = ({ page }, place) =>
  taps(page, 'Capture', 'List', new RegExp(`^${place}`), /^Capture .*/)

describeLinked('phones at a relay on plain HTTP', (newTable) => {
  it('keep one game through a restart of it, a cut, a freeze, a reload and a killed browser', async () => {
    const { network, newPhone } = newTable()
    const startRelay = () => network.serve(network.hub, ['--host', HUB_ADDRESS, '--table'])
    const stopRelay = await startRelay()
    const phones = await Promise.all([
      newPhone({ url }),
      newPhone({ url }),
      newPhone({ url, viewport: { width: 1024, height: 768 } }),
    ])
    const [a, b, tablet] = phones
    const saved = new SavedTaps()
    await a.page.goto(`${url}#/new/global-1940`)
    await taps(a.page, 'Start game', 'More', /^Link phones/, 'Show a code')
    await a.page.evaluate(() =>
      document.addEventListener('copy', ({ target }) => (window.copied = target.value)),
    )
    await taps(a.page, 'Copy it as text')
    const address = await a.page.evaluate(() => window.copied)

    await b.page.goto(address.replace(/.{32}$/, '0'.repeat(32)))
    await reads(b.page, /no table with that key/)
    for (const { page } of [b, tablet]) await page.goto(address)
    await taps(a.page, /^Play Germany/, 'Close')
    await taps(b.page, /^Play USSR/, 'Back to the game', 'Record for Germany')
    await taps(tablet.page, /^Table view/)
    await statusOf(tablet).toBe('Linked with Germany and Soviet Union')

    await Promise.all([buy(a, 'Tank'), capture(b, 'Yugoslavia')])
    await saved.note(a, b)
    await saved.expectAgreement(phones, 0)

    await stopRelay()
    await statusOf(a).toMatch(/relay is out of reach/)
    for (const place of ['Normandy', 'France']) await capture(a, place)
    await buy(a, 'Infantry')
    await buy(b, 'Artillery')
    await saved.note(a, b)
    await startRelay()
    await saved.expectAgreement(phones, 1)
    await reads(
      b.page,
      /Not counted: Germany changed the order.*had just recorded this: Germany changed the order/,
    )

    network.setReach(b.namespace, false)
    await statusOf(a).toBe('Not linked: Soviet Union')
    await capture(b, 'Greece')
    tablet.signal('SIGSTOP')
    await capture(a, 'Southern France')
    await saved.note(a, b)
    network.setReach(b.namespace, true)
    tablet.signal('SIGCONT')
    await saved.expectAgreement(phones, 1)

    await a.page.reload()
    b.signal('SIGKILL')
    await capture(a, 'Morocco')
    await saved.note(a)
    await b.start()
    await taps(b.page, 'Continue')
    await saved.expectAgreement(phones, 1)
    await taps(b.page, 'Record now')
    await reads(a.page, /1 artillery/)
    await expect.poll(() => b.page.locator('.set-aside').count()).toBe(0)
    expect(phones.flatMap(({ errors }) => errors)).toEqual([])
  })
})
