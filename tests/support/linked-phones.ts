import { afterEach, describe, expect } from 'vitest'
import { LinkedPhone } from '../../scripts/lib/linked/linked-phone.js'
import { canMakeNamespaces, PrivateNetwork } from '../../scripts/lib/linked/namespaces.js'
import { stored } from '../../scripts/lib/tour/readiness.js'

const isPossible = canMakeNamespaces()
if (!isPossible)
  console.warn(
    'The tests of linked phones are left out: they need Linux network namespaces, and so root and iproute2.',
  )

/** Gives each test a network of its own, with phones that it can add. */
export function describeLinked(name, tests) {
  describe.skipIf(!isPossible)(name, () => {
    const made = []
    afterEach(() =>
      made
        .splice(0)
        .reverse()
        .forEach((each) => each.close()),
    )
    tests(() => {
      const network = new PrivateNetwork()
      made.push(network)
      const newPhone = ({ url, ...options } = {}) => {
        const phone = new LinkedPhone(network, url)
        made.push(phone)
        return phone.start(options)
      }
      return { network, newPhone }
    })
  })
}

export const statusOf = ({ page }) =>
  expect.poll(() => page.locator('.link-status').innerText(), { timeout: 60_000 })

function rowsOf({ page }, table) {
  return page.evaluate(async (name) => {
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await answer(indexedDB.open('adjutant'))
    const rows = await answer(database.transaction(name).objectStore(name).getAll())
    database.close()
    return rows.map(({ entry }) => entry)
  }, table)
}

/** Remembers every entry that any phone has shown as saved. */
export class SavedTaps {
  ids = new Set()

  async note(...phones) {
    for (const phone of phones) {
      await phone.page.evaluate(stored)
      for (const { id } of await rowsOf(phone, 'entries')) this.ids.add(id.split('~')[0])
    }
  }

  /** The phones come to hold the same entries, and those that are gone are as many as the cards. */
  async expectAgreement(phones, cardCount) {
    const outcome = async () => {
      const games = await Promise.all(phones.map((phone) => rowsOf(phone, 'entries')))
      const standing = new Set(games[0].map(({ id }) => id.split('~')[0]))
      const cards = await Promise.all(phones.map(({ page }) => page.locator('.set-aside').count()))
      return {
        games: new Set(games.map((entries) => JSON.stringify(entries))).size,
        gone: [...this.ids].filter((id) => !standing.has(id)).length,
        cards: cards.reduce((a, b) => a + b),
      }
    }
    await expect
      .poll(outcome, { timeout: 60_000 })
      .toEqual({ games: 1, gone: cardCount, cards: cardCount })
  }
}
