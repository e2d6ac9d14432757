import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { afterAll, describe, expect, it, vi } from 'vitest'
import { entriesOf, extend, headOf, lengthOf, replay } from '@/core/ledger/ledger'
import { turnNameOf } from '@/core/ledger/tap'
import { db } from '@/storage/database'
import { openGame } from '@/storage/read-ledger'
import { createGame, writeTap } from '@/storage/write-ledger'
import { SpareTaps } from '@/sync/spare-taps'
import { SimulatedBrowser } from '../support/simulated-tabs'
import { gameOf } from '../support/table'

const GAMES = ['a', 'b']

const warnings = vi.spyOn(console, 'warn').mockImplementation(() => undefined)
afterAll(() => warnings.mockRestore())

const act =
  (action) =>
  ({ state }) => ({ kind: 'act', action: { ...action, actor: state.turn.player }, waive: [] })
const INTENTS = {
  gain: act({ kind: 'convert-resource', amount: 1 }),
  endTurn: act({ kind: 'end-turn' }),
  undo: ({ done }) => done && { kind: 'undo', target: done.top.entry.id },
}

const storedLedger = async (copyId) => (await openGame(copyId)).ledger
const storedIds = async () => (await db.entries.toArray()).map(({ entry }) => entry.id)

/** Plays events on simulated tabs, and keeps what the players were shown. */
class Evening {
  browser = new SimulatedBrowser()
  taps = new Map()
  dismissed = new Set()
  /** Shown as "saving" when the browser was killed. */
  atRisk = new Set()

  async start() {
    await Promise.all(db.tables.map((table) => table.clear()))
    for (const copyId of GAMES) await createGame(gameOf(), copyId, copyId, 1)
    for (let tab = 0; tab < 2; tab++) this.open(this.browser.openTab(), 'a')
    await this.browser.finishSteps()
  }

  open(tab, copyId) {
    tab.asked = copyId
    void tab.sync.open(copyId, true)
  }

  async play({ kind, tab: which, ...event }) {
    const tab = this.browser.tabs[which]
    const { ledger, notCounted } = tab.sync.shown()
    if (kind === 'tap') {
      const after = tab.sync.tap(INTENTS[event.intent])
      if (typeof after === 'object')
        this.taps.set(headOf(after), { tab, copyId: tab.asked, madeIn: turnNameOf(ledger.state) })
    } else if (kind === 'step') await this.browser.step(event.index, event.fate)
    else if (kind === 'open') this.open(tab, event.copyId)
    else if (kind === 'retry') void tab.sync.pending.flush()
    else if (kind === 'hide') tab.sync.pending.keepSpares()
    else if (kind === 'notify') this.browser.notify(await db.copies.toArray())
    else if (kind === 'import') await this.playElsewhere(event.copyId, event.turns)
    else if (kind === 'dismiss') {
      for (const { stamp } of notCounted) this.dismissed.add(stamp.id)
      tab.sync.pending.dismiss(tab.asked)
    } else {
      if (kind === 'reload') tab.sync.pending.keepSpares()
      else
        for (const { stamp, hasFailed } of tab.sync.pending.unwritten())
          if (!hasFailed) this.atRisk.add(stamp.id)
      this.browser.close(tab)
      this.open(this.browser.openTab(), tab.asked)
    }
  }

  async playElsewhere(copyId, turns) {
    for (let turn = 0; turn < turns; turn++) {
      const ledger = await storedLedger(copyId)
      const stamp = { id: `other${lengthOf(ledger)}`, device: 'other', at: 1 }
      await writeTap(copyId, ledger, { intent: INTENTS.endTurn(ledger), stamp })
    }
  }

  /** Storage works again, and everything that was under way comes to its end. */
  async heal() {
    await this.browser.finishSteps()
    for (const tab of this.browser.tabs) this.open(tab, tab.asked)
    await this.browser.finishSteps()
    this.browser.notify(await db.copies.toArray())
    await this.browser.finishSteps()
  }
}

const copyId = fc.constantFrom(...GAMES)
const event = (weight, kind, details = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), tab: fc.constantFrom(0, 0, 1), ...details }),
})
const SCHEDULE = fc.array(
  fc.oneof(
    event(10, 'tap', { intent: fc.constantFrom('gain', 'gain', 'endTurn', 'endTurn', 'undo') }),
    event(24, 'step', {
      index: fc.nat(7),
      fate: fc.constantFrom('works', 'works', 'works', 'fails', 'lands'),
    }),
    event(2, 'open', { copyId }),
    event(2, 'import', { copyId, turns: fc.constantFrom(1, 2) }),
    ...['retry', 'notify'].map((kind) => event(2, kind)),
    ...['hide', 'dismiss', 'reload', 'kill'].map((kind) => event(1, kind)),
  ),
  { minLength: 20, maxLength: 70, size: 'max' },
)

async function expectHonestScreens({ browser }) {
  const stored = new Set(await storedIds())
  for (const { sync, asked } of browser.tabs) {
    const { playthrough, ledger, unwritten } = sync.shown()
    expect(playthrough?.copyId ?? asked, 'the game that was asked for').toBe(asked)
    const shown = ledger ? entriesOf(ledger).map(({ id }) => id) : []
    const owned = new Set(unwritten.map(({ stamp }) => stamp.id))
    expect(
      shown.filter((id) => !stored.has(id) && !owned.has(id)),
      'passes for saved',
    ).toEqual([])
    expect(new Set(shown).size, 'shown twice').toBe(shown.length)
  }
}

async function expectEachInItsTurnAndOrder({ taps, browser }, copyId) {
  const stored = await storedLedger(copyId)
  let ledger = replay(stored.game, [])
  for (const entry of entriesOf(stored)) {
    const made = taps.get(entry.id)
    if (made) expect(made.copyId).toBe(copyId)
    if (made && entry.kind === 'act') expect(turnNameOf(ledger.state), entry.id).toBe(made.madeIn)
    ledger = extend(ledger, [entry])
  }
  // A tab that has not yet heard of a refusal may find that an undo has brought the tap's turn back.
  const ids = entriesOf(stored)
    .map(({ id }) => id)
    .filter((id) => !browser.everRefused.has(id))
  for (const tab of new Set([...taps.values()].map((made) => made.tab)))
    expect(ids.filter((id) => taps.get(id)?.tab === tab)).toEqual(
      [...taps.keys()].filter((id) => taps.get(id).tab === tab && ids.includes(id)),
    )
}

describe('taps that were played on from an overtaken one', () => {
  it('do not count, though the game has reached the turn that they name', async () => {
    const evening = new Evening()
    await evening.start()
    const [{ sync }] = evening.browser.tabs
    for (let turn = 0; turn < 4; turn++) sync.tap(INTENTS.endTurn)
    await evening.playElsewhere('a', 2)
    await evening.heal()

    expect(lengthOf(await storedLedger('a'))).toBe(2)
    expect(sync.shown().notCounted.map((tap) => tap.notCounted)).toEqual(
      Array(4).fill('turn-moved'),
    )
  })

  it('do not include a look at a secret order', async () => {
    const evening = new Evening()
    await evening.start()
    const [{ sync }] = evening.browser.tabs
    const look = () => ({ kind: 'secret', player: 'p1', event: 'looked', round: 1 })
    for (const intent of [INTENTS.endTurn, look, INTENTS.endTurn, INTENTS.endTurn]) sync.tap(intent)
    await evening.playElsewhere('a', 2)
    await evening.heal()
    expect(entriesOf(await storedLedger('a')).map(({ kind }) => kind)).toEqual([
      'act',
      'act',
      'secret',
    ])
  })

  it('leave the screen with it, and a tap made after that counts', async () => {
    const evening = new Evening()
    await evening.start()
    const [{ sync }] = evening.browser.tabs
    for (let turn = 0; turn < 4; turn++) sync.tap(INTENTS.endTurn)
    await evening.playElsewhere('a', 2)
    const stored = await storedLedger('a')
    expect(headOf(sync.withUnwritten('a', stored))).toBe(headOf(stored))
    await evening.heal()
    sync.tap(INTENTS.gain)
    await evening.heal()
    expect(lengthOf(await storedLedger('a'))).toBe(3)
  })
})

describe('taps among failures, reloads and other writers', () => {
  it('are each stored once, in order and in their own turn, or else stay in view as not counted', async () => {
    const fates = { stored: 0, 'turn-moved': 0, 'game-changed': 0 }
    await fc.assert(
      fc.asyncProperty(SCHEDULE, async (schedule) => {
        const evening = new Evening()
        await evening.start()
        for (const each of schedule) {
          await evening.play(each)
          await expectHonestScreens(evening)
        }
        await evening.heal()

        const stored = new Set(await storedIds())
        const spares = new SpareTaps(evening.browser.items).all()
        const reasons = new Map(spares.map(({ stamp, notCounted }) => [stamp.id, notCounted]))
        for (const id of evening.taps.keys()) {
          const isExcused = evening.dismissed.has(id) || evening.atRisk.has(id)
          expect(stored.has(id) || reasons.has(id) || isExcused, `${id} is lost`).toBe(true)
          expect(stored.has(id) && reasons.has(id), `${id} counts and does not`).toBe(false)
          if (stored.has(id) || reasons.has(id)) fates[reasons.get(id) ?? 'stored']++
        }
        for (const game of GAMES) await expectEachInItsTurnAndOrder(evening, game)
        for (const { sync, asked } of evening.browser.tabs) {
          const { ledger, unwritten, notCounted } = sync.shown()
          expect([headOf(ledger), unwritten]).toEqual([headOf(await storedLedger(asked)), []])
          expect(notCounted.map(({ stamp }) => stamp.id)).toEqual(
            expect.arrayContaining(
              spares.filter((tap) => tap.copyId === asked).map(({ stamp }) => stamp.id),
            ),
          )
        }
      }),
      { seed: 14, numRuns: 100 },
    )
    expect(
      Object.keys(fates).filter((fate) => !(fates[fate] > 5)),
      'seldom reached',
    ).toEqual([])
  }, 120_000)
})
