import { battle } from './battle.js'
import { campaign } from './campaign.js'
import { global1940 } from './global-1940.js'
import { mending } from './mending.js'
import { odds } from './odds.js'
import { victory } from './victory.js'

/**
 * Plays a short game of each ruleset that passes every screen and sheet, stopping at each.
 * @param {import('./guide.js').Page} page An empty Home.
 * @param {import('./guide.js').Stop} stop
 * @returns {Promise<void>}
 */
export async function tour(page, stop) {
  await campaign(page, stop)
  await global1940(page, (name) => stop(`global-${name}`))
  await victory(page, (name) => stop(`victory-${name}`))
  await battle(page, (name) => stop(`battle-${name}`))
  await odds(page, (name) => stop(`odds-${name}`))
  await mending(page, (name) => stop(`mending-${name}`))
}
