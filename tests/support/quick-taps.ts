import { ready } from '../../scripts/lib/tour/guide.js'
import { taps } from './phone'

// Quick score takes taps as fast as they come, and each unit's cost tells which tap it was.

export async function openQuickScore(page, url) {
  await page.goto(url)
  await taps(page, /^Unit Points/, 'Start game', 'Quick score')
  await page.getByRole('button', { name: 'Half', exact: true }).waitFor()
  await ready(page)
}

/** Runs in the page. After each `burst` of taps it waits until the header reads "saved". */
export async function keyUnits({ from, count, burst }) {
  const moment = () => new Promise((resolve) => setTimeout(resolve, 3))
  const field = document.querySelector('dialog[open] .cost input')
  for (let cost = from; cost < from + count; cost++) {
    await moment()
    field.value = String(cost)
    field.dispatchEvent(new Event('input'))
    // Vue draws in a microtask. Any longer, and another tab's entry could bring back an older draft.
    await Promise.resolve()
    document.querySelector('dialog[open] button.half').click()
    if (cost % burst > 0) continue
    do await moment()
    while (!/· saved/.test(document.querySelector('.progress').textContent))
  }
}

/** The oldest first. */
export async function costsShown(page) {
  const text = await page.locator('dialog[open] .last p').textContent()
  return [...text.matchAll(/([\d,]+) half/g)].map(([, cost]) => +cost.replace(',', '')).reverse()
}

export const run = (from, count) => Array.from({ length: count }, (_, index) => from + index)
