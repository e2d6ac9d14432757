import { tap } from '../tour/guide.js'
import { material, newPhone } from './phone.js'

/**
 * The heap of a page that has opened the backup's game afresh and read all its entries.
 * @type {(bench: import('./phone.js').Bench, backup: string) => Promise<number>}
 */
async function heapWith(bench, backup) {
  const { page, tools, close } = await newPhone(bench, backup)
  await tap(page, 'Continue')
  await page.waitForURL(/game/)
  await page.reload()
  await page.locator('[aria-label^="Undo: "]').waitFor()
  await page.waitForTimeout(1000)
  await tools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await tools.send('Runtime.getHeapUsage')
  await close()
  return usedSize
}

/** @type {(plain: number, corrected: number) => string} */
const inMegabytes = (plain, corrected) =>
  `${(plain / 1e6).toFixed(1)} MB; ${(corrected / 1e6).toFixed(1)} MB (× ${(corrected / plain).toFixed(2)})`

/** @type {import('./phone.js').Part} */
export async function corrections(bench) {
  const { correctedBackup } = await material()
  const bare = await heapWith(bench, correctedBackup(1, 0))
  const lines = []
  for (const [length = 0, count = 0] of [
    [1000, 30],
    [10_000, 100],
  ]) {
    const [plain, corrected] = [correctedBackup(length, 0), correctedBackup(length, count)]
    const heaps = [await heapWith(bench, plain), await heapWith(bench, corrected)]
    const [without = NaN, withThem = NaN] = heaps.map((heap) => heap - bare)
    lines.push(
      [
        `Heap of ${length} entries; with ${count} early corrections`,
        inMegabytes(without, withThem),
      ],
      ['  their backups', inMegabytes(plain.length, corrected.length)],
    )
  }
  return lines
}
