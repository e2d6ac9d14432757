import { tap } from '../tour/guide.js'
import { material, newPhone } from './phone.js'

const [WARMING, TAPS] = [300, 2000]

/**
 * Runs in the page. It marks units, and after every 20 goes to the log and back.
 * @param {number} count
 */
async function markUnits(count) {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement)
  const isSaved = () => all('.progress')[0]?.textContent.includes('· saved')
  for (let done = 0; done < count; done++) {
    const marks = all('.marks [aria-pressed=false]')
    const mark = marks[(done * 7) % marks.length]
    if (!mark) throw new Error('There is no unit to mark')
    mark.click()
    await window.paintedWhen(isSaved)
    if (done % 20 > 0) continue
    all('nav a').at(-1)?.click()
    await window.paintedWhen(() => all('.entry').length)
    all('nav a[href$=score]')[0]?.click()
    await window.paintedWhen(() => all('.marks').length)
  }
}

/** @type {import('./phone.js').Part} */
export async function memory(bench) {
  const { page, tools, close } = await newPhone(bench, (await material()).battleBackup())
  const weigh = async () => {
    await page.locator('.marks').first().waitFor()
    await page.waitForTimeout(1000)
    await tools.send('HeapProfiler.collectGarbage')
    const { usedSize } = await tools.send('Runtime.getHeapUsage')
    return { usedSize, ...(await tools.send('Memory.getDOMCounters')) }
  }
  const reopened = async () => (await page.reload(), weigh())

  await tap(page, 'Continue')
  await page.waitForURL(/game/)
  const empty = await reopened()
  await page.evaluate(markUnits, WARMING)
  const before = await weigh()
  await page.evaluate(markUnits, TAPS)
  const after = await weigh()
  const full = await reopened()
  await close()
  /** @type {(from: typeof full, to: typeof full, count: number) => string} */
  const each = (from, to, count) => `${Math.round((to.usedSize - from.usedSize) / count)} bytes`
  return [
    ['Heap gained by each of 2,000 taps, not slowed', each(before, after, TAPS)],
    ['  that an entry takes in the game opened afresh', each(empty, full, WARMING + TAPS)],
    [
      '  DOM nodes; listeners',
      `${before.nodes} → ${after.nodes}; ${before.jsEventListeners} → ${after.jsEventListeners}`,
    ],
  ]
}
