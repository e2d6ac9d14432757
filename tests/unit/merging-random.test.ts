import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { decide } from '@/core/actions/decide'
import { flawInGame } from '@/core/integrity/flaws'
import { planCorrection, warningsIn } from '@/core/ledger/correction'
import { tapIdOf } from '@/core/ledger/entry'
import { entryFor } from '@/core/ledger/intent'
import { entriesOf, extend, replay } from '@/core/ledger/ledger'
import { fromTop } from '@/core/ledger/stack'
import { turnNameOf } from '@/core/ledger/tap'
import { pathTo } from '@/core/merging/lineage'
import { ASIDE_REASONS } from '@/core/merging/record'
import { actionOf, randomGames } from '../support/random-play'
import { SimulatedTable } from '../support/simulated-table'
import { Table } from '../support/table'

/** Another version of the rules, in which all income is one more and nobody may raid. */
function laterVersion(ledger, intent, stamp) {
  if (intent.kind === 'act' && intent.action.kind === 'raid') return null
  const entry = entryFor(ledger, intent, stamp)
  if (entry?.kind !== 'act') return entry
  const effects = entry.step.effects.map((effect) =>
    effect.kind === 'money' && effect.reason === 'income'
      ? { ...effect, amount: effect.amount + 1 }
      : effect,
  )
  return { ...entry, step: { ...entry.step, effects } }
}

const events = fc.record({
  phone: fc.nat(7),
  instead: fc.constantFrom(
    ...Array(10).fill(undefined),
    'strike',
    'edit',
    'insert',
    'answer',
    'dismiss',
  ),
  pick: fc.nat(99),
  /** Whom the phone then hears, and how much of it. Only phones in the same part of the room do. */
  heard: fc.array(
    fc.record({
      from: fc.nat(7),
      skips: fc.nat(3),
      backwards: fc.boolean(),
      settles: fc.boolean(),
    }),
    { maxLength: 4 },
  ),
})

const evenings = fc.record({
  game: randomGames,
  phones: fc.integer({ min: 2, max: 8 }),
  isMixed: fc.boolean(),
  parts: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 8, maxLength: 8 }),
  events: fc.array(events, { minLength: 75, maxLength: 75 }),
})

function intentOf(move, { instead, pick }, ledger) {
  if (typeof move === 'string') {
    const top = (move === 'undo' ? ledger.done : ledger.undone)?.top
    return top && { kind: move, target: top.entry.id }
  }
  const action = actionOf(move, ledger.state)
  if (action.actor === null) return undefined
  const steps = [...fromTop(ledger.course)]
  if (!['strike', 'edit', 'insert'].includes(instead) || steps.length === 0)
    return {
      kind: 'act',
      action,
      waive: decide(ledger.state, action).objections.map(({ code }) => code),
    }
  const correction = {
    kind: instead,
    step: steps[pick % steps.length].step.id,
    ...(instead !== 'strike' && { action }),
  }
  const plan = planCorrection(ledger, correction, 'preview')
  return plan && { kind: 'correct', correction, seen: warningsIn(plan) }
}

function play({ game, phones, isMixed, parts, events: all }) {
  const start = new Table(game)
  const fielded = game.moves.slice(0, 3).filter((move) => move.kind === 'field-army')
  for (const action of fielded)
    start.record(
      action,
      decide(start.state, action).objections.map(({ code }) => code),
    )
  const table = new SimulatedTable(
    start.ledger,
    phones,
    isMixed ? [undefined, laterVersion, undefined, laterVersion] : [],
  )
  game.moves.slice(fielded.length).forEach((move, at) => {
    const event = all[at]
    const seat = event.phone % phones
    const phone = table.phones[seat]
    const card = phone.tree.chain.cards().find(({ tap }) => tap.stamp.device === phone.device)
    if (card && ['answer', 'dismiss'].includes(event.instead))
      table.tap(phone, event.instead === 'answer' ? card.tap.intent : undefined, card.tap.stamp.id)
    const intent = intentOf(move, event, phone.tree.ledger)
    if (intent) table.tap(phone, intent)
    const partCount = parts[Math.floor(at / 10)]
    for (const { from, skips, backwards, settles } of event.heard) {
      const other = table.phones[from % phones]
      if ((from % phones) % partCount !== seat % partCount) continue
      for (const [source, target] of [
        [phone, other],
        [other, phone],
      ]) {
        const texts = table.lacking(source, target).filter((_, index) => index !== skips - 1)
        table.take(target, backwards ? texts.reverse() : texts)
        if (settles) table.settle(target)
      }
    }
  })
  table.heal()
  return { table, start: start.ledger }
}

describe('two to eight phones, with partitions, reordering and two versions of the rules', () => {
  it('converge, count each tap once, and keep only steps that were valid', () => {
    const reasons = new Set()
    const carried = new Set()
    fc.assert(
      fc.property(evenings, (evening) => {
        const { table, start } = play(evening)
        const [{ tree }] = table.phones
        const entries = entriesOf(tree.ledger)
        for (const other of table.phones) {
          expect([other.tree.head.id, other.tree.refused.size]).toEqual([tree.head.id, 0])
          expect(other.tree.ledger.state).toEqual(tree.ledger.state)
          expect(
            other.tree.chain
              .cards()
              .map(({ tap }) => tap.stamp.id)
              .sort(),
          ).toEqual(
            tree.chain
              .cards()
              .map(({ tap }) => tap.stamp.id)
              .sort(),
          )
        }
        expect(replay(start.game, entries).state).toEqual(tree.ledger.state)
        expect(flawInGame(start.game, entries)).toBeUndefined()

        const items = pathTo(tree.head, () => false)[1].flatMap((node) => node.items)
        expect(items.map(({ tap }) => tap.stamp.id).sort()).toEqual(
          table.taps.map(({ stamp }) => stamp.id).sort(),
        )

        const cards = new Set(tree.chain.cards().map(({ tap }) => tap.stamp.id))
        const dealtWith = new Set(
          table.taps.map(
            ({ answers, intent }) => answers ?? (intent.target && tapIdOf(intent.target)),
          ),
        )
        let ledger = start
        for (const { tap, entry, aside } of items) {
          const { intent, stamp } = tap
          reasons.add(aside)
          if (aside && intent) expect(cards.has(stamp.id) || dealtWith.has(stamp.id)).toBe(true)
          if (!entry) continue
          if (entry.id !== stamp.id) carried.add(`${intent.kind} as ${entry.kind}`)
          const strike = {
            kind: 'correct',
            correction: { kind: 'strike', step: entry.subject },
            seen: [],
          }
          const meant = !intent.target
            ? intent
            : entry.target
              ? { kind: entry.kind, target: entry.target }
              : strike
          if (intent.target && (intent.kind === 'undo' || entry.kind === 'redo'))
            expect(tapIdOf(entry.target ?? entry.subject)).toBe(tapIdOf(intent.target))
          const remade = [entryFor, laterVersion].map((make) => make(ledger, meant, stamp))
          expect(remade).toContainEqual({ ...entry, id: stamp.id })
          if (intent.action?.actor) expect(turnNameOf(ledger.state)).toBe(tap.madeIn)
          ledger = extend(ledger, [entry])
        }
      }),
      { seed: 20, numRuns: 150, endOnFailure: true },
    )
    // Or else the evenings were too quiet to show anything.
    expect([...reasons]).toEqual(expect.arrayContaining(ASIDE_REASONS.slice(1)))
    expect([...carried]).toEqual(
      expect.arrayContaining([
        'act as act',
        'correct as correct',
        'undo as undo',
        'undo as correct',
      ]),
    )
  })
})
