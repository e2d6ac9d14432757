import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { model, rosterXml, unit, upgrade } from '../../../tests/support/roster-files.js'
import { ROOT } from '../run.js'
import { material, medianOf, ms, newPhone } from './phone.js'

/** @type {(bytes: number) => string} An invented BattleScribe roster of at least that size. */
function rosterOf(bytes) {
  const weapons = ['Pike', 'Sling', 'Buckler'].map((name) => upgrade(name, 1, { weapon: true }))
  const models = Array.from({ length: 10 }, () => model('Levy', 8, { W: 1 }, ...weapons))
  const roster = (count) =>
    rosterXml(
      '2.03',
      Array.from({ length: count }, (_, index) => unit(`Band ${index}`, 0, {}, ...models)),
    )
  return roster(Math.ceil(bytes / (roster(3).length - roster(2).length)))
}

/**
 * Chromium cannot slow a worker, so the worker's script is run on the page's own thread.
 * @type {import('./phone.js').Part}
 */
export async function rosters(bench) {
  const script = readdirSync(join(ROOT, 'dist/assets')).find((name) =>
    name.startsWith('reader.worker'),
  )
  const times = []
  for (const bytes of [700_000, 7_000_000]) {
    const roster = rosterOf(bytes)
    const { page, slow, close } = await newPhone(bench)
    await slow()
    const read = async () => {
      await page.goto(`${bench.url}icon.svg`)
      return page.evaluate(
        async ([path, text]) => {
          const data = new TextEncoder().encode(text)
          let outcome
          window.postMessage = (answer) => (outcome = answer)
          const start = performance.now()
          await import(path)
          dispatchEvent(new MessageEvent('message', { data }))
          if (!outcome.reading) throw new Error('The roster was refused')
          return performance.now() - start
        },
        [`${bench.url}assets/${script}`, roster],
      )
    }
    times.push(await medianOf(5, read))
    await close()
  }
  const [small, large] = times
  return [
    [
      'Reading a roster: 700 kB; 7 MB',
      `${ms(small)}; ${ms(large)} (× ${(large / small).toFixed(1)})`,
    ],
  ]
}

/** @type {import('./phone.js').Part} */
export async function odds() {
  const { battleOdds, UNITS } = await material()
  const troops = (counts) => Object.entries(counts).map(([id, count]) => ({ unit: id, count }))
  const battle = {
    at: 'land',
    attacker: troops({ infantry: 50, artillery: 15, tank: 20, fighter: 10, 'strategic-bomber': 5 }),
    defender: troops({ aaa: 3, infantry: 70, artillery: 10, tank: 7, fighter: 10 }),
  }
  const solve = () => {
    const start = performance.now()
    battleOdds(UNITS, battle)
    return performance.now() - start
  }
  await medianOf(3, solve)
  return [
    ['Exact odds for a hundred a side, in Node, warm, not slowed', ms(await medianOf(9, solve))],
  ]
}
