import { tap } from '../tour/guide.js'
import { material, newPhone } from './phone.js'

const [WARMING, TAPS] = [300, 2000]

/** Runs in the page. It marks units, and after every 20 goes to the log and back. */
async function markUnits(count) {
  const until = (test) => window.paintedWhen(test)
  const lastEntry = () => document.querySelector('header [aria-label^=Undo]').ariaLabel
  for (let done = 0; done < count; done++) {
    const before = lastEntry()
    const marks = document.querySelectorAll('main li [role=group] [aria-pressed=false]')
    marks[(done * 7) % marks.length].click()
    await until(() => lastEntry() !== before)
    if (done % 20 > 0) continue
    document.querySelector('nav a:last-child').click()
    await until(() => document.querySelector('.entry'))
    document.querySelector('nav a').click()
    await until(() => !document.querySelector('.entry'))
  }
}

/** @type {import('./phone.js').Part} */
export async function memory(bench) {
  const { page, tools, close } = await newPhone(bench, (await material()).battleBackup())
  const weigh = async () => {
    await page.locator('main li [role=group]').first().waitFor()
    await page.waitForTimeout(1000)
    await tools.send('HeapProfiler.collectGarbage')
    const { usedSize } = await tools.send('Runtime.getHeapUsage')
    return { usedSize, ...(await tools.send('Memory.getDOMCounters')) }
  }
  const reopened = async () => (await page.reload(), weigh())

  await tap(page, 'Continue')
  const empty = await reopened()
  await page.evaluate(markUnits, WARMING)
  const before = await weigh()
  await page.evaluate(markUnits, TAPS)
  const after = await weigh()
  const full = await reopened()
  await close()
  const each = (from, to, count) => `${Math.round((to.usedSize - from.usedSize) / count)} bytes`
  return [
    ['Heap gained by each of 2,000 taps', each(before, after, TAPS)],
    ['  that an entry takes in the game opened afresh', each(empty, full, WARMING + TAPS)],
    [
      '  DOM nodes; listeners',
      `${before.nodes} → ${after.nodes}; ${before.jsEventListeners} → ${after.jsEventListeners}`,
    ],
  ]
}
