import { ready } from '../../scripts/lib/tour/guide.js'
import { settle } from '../../scripts/lib/tour/readiness.js'

/**
 * Real touches and keys, each stamped with the time at which it is meant to happen. The guard goes
 * by those stamps, so a tap 100 ms after another is that however slow the machine is.
 */
export async function stampedInput(page) {
  const tools = await page.context().newCDPSession(page)
  const now = () => page.evaluate(() => (performance.timeOrigin + performance.now()) / 1000)

  const touch = (point) => async (timestamp) => {
    const send = (type, touchPoints) =>
      tools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp })
    await send('touchStart', [point])
    await send('touchEnd', [])
  }

  async function enter(timestamp) {
    const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp }
    await tools.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key })
    await tools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key })
  }

  /** Sends it, and waits until the page has had the click and drawn what follows from it. */
  async function act(send, timestamp) {
    const seen = await page.evaluate(() => window.clicksSeen)
    await send(timestamp)
    await page.waitForFunction((seen) => window.clicksSeen > seen, seen)
    await page.evaluate(settle)
  }

  await page.evaluate(() => {
    window.clicksSeen = 0
    addEventListener('click', () => window.clicksSeen++, true)
  })

  return {
    touch,
    enter,
    /** Begins a run of taps, and gives the way to make the later ones. */
    async first(send) {
      await ready(page)
      const start = await now()
      await act(send, start)
      return {
        after: (ms, next = send) => act(next, start + ms / 1000),
        /** After the guard has run out, however late it was raised. */
        later: async (next = send) => act(next, (await now()) + 1),
      }
    },
  }
}

/** It leaves the guard as it is. */
export async function centreOf(control) {
  await control.page().evaluate(settle)
  await control.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await control.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}
