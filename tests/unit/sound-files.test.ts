import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { withChanges } from '@/core/house-rules/settings'
import { rematchRules, rematchSetup } from '@/core/ledger/rematch'
import { NAME_CODES } from '@/core/model/default-names'
import { BLOCK_COLOURS } from '@/core/model/vocabulary'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import { standardOf } from '@/core/rulesets/catalogue'
import { playSample } from '@/features/home/play-sample'
import * as edits from '@/features/setup/setup-edits'
import { EMPTY_BACKUP, packBackup } from '@/formats/files/backup'
import { loadAllMessages } from '@/text/i18n'
import en from '../../locales/en/home.json'
import { handWritten, read, savedOf } from '../support/backups'
import { Battle, battleSetup } from '../support/battle'
import { playOut, randomGames } from '../support/random-play'
import { placeOf, Table } from '../support/table'

// Import's checks must let through all that the app itself can make.

await loadAllMessages()

const faultOf = (...tables) =>
  read(handWritten({ games: tables.map((each) => savedOf(each)) })).fault
const rematchOf = ({ ledger }) =>
  new Table({ rules: rematchRules(ledger), setup: rematchSetup(ledger) })
const pick = (items, at) => items[at % items.length]

/** Strikes, edits and inserts at random, with the game's own actions, and undoes and redoes some. */
function meddle(table, meddling) {
  const actions = table.steps.map(({ action }) => action)
  for (const [kind, at, other] of meddling) {
    const step = pick(table.steps, at)?.id
    if (kind === 'undo' || kind === 'redo') table[kind]()
    else if (step) table.correct({ kind, step, action: pick(actions, other) })
  }
  return table
}

describe('import takes', () => {
  it('random play with corrections, undos and overruled objections, and its rematch', () => {
    const kind = fc.constantFrom('strike', 'strike', 'edit', 'insert', 'undo', 'undo', 'redo')
    const meddling = fc.array(fc.tuple(kind, fc.nat(70), fc.nat(70)), {
      minLength: 10,
      maxLength: 14,
    })
    let knockOns = 0
    const check = (game, changes) => {
      const table = meddle(playOut(game), changes)
      knockOns += table.entries.filter(({ strike = [] }) => strike.length > 1).length
      expect(faultOf(table, rematchOf(table))).toBeUndefined()
    }
    fc.assert(fc.property(randomGames, meddling, check), { seed: 13, numRuns: 120 })
    expect(knockOns).toBeGreaterThan(50)
  })

  it('a thing that is made again after it was undone, struck or removed', () => {
    const add = { kind: 'add-place', place: placeOf('ford') }
    const campaign = new Table().record(add)
    campaign.undo()
    campaign.record(add).play('capture', { place: 'ford' })
    campaign.correct({ kind: 'strike', step: 'e2' })
    campaign.record(add)
    const battle = new Battle().field('p1', [{ cost: 9 }])
    battle.record({ kind: 'remove-army', army: 'p1' }).field('p1', [{ cost: 8 }])
    expect(faultOf(campaign, battle)).toBeUndefined()
  })

  it.each(RULESET_IDS)('the sample of %s', async (ruleset) => {
    expect(faultOf({ ledger: await playSample(ruleset, 0) })).toBeUndefined()
  })

  it('a rematch without the player who scored', () => {
    const battle = new Battle(battleSetup('a', 'b', 'c')).field('p1', [{ cost: 9 }])
    const { rules, setup } = rematchOf(battle.mark('p1-0', 'half', { by: 'c' })).ledger.game
    expect(faultOf(new Table({ rules, setup: edits.removePlayer(setup, 'p3') }))).toBeUndefined()
  })

  it.each(['block-campaign', 'victory'])(
    'whatever set-up makes of %s, as a game and as a scenario',
    async (ruleset) => {
      const standard = await standardOf(ruleset)
      const EDITS = {
        add: ({ rules, setup }, _, __, fresh) => ({ setup: edits.addPlayer(rules, setup, fresh) }),
        remove: ({ setup }, { id }) =>
          setup.players.length > 2 && { setup: edits.removePlayer(setup, id) },
        team: ({ setup }, { id }, at) => ({
          setup: edits.changePlayer(setup, id, { side: pick(edits.TEAMS, at) }),
        }),
        colour: ({ setup }, player, at) => ({
          setup: edits.recolour(setup, player, pick(BLOCK_COLOURS, at)),
        }),
        give: ({ setup }, { id }, at, fresh) => ({
          setup: edits.putPlace(setup, {
            ...pick([...setup.places, placeOf(fresh)], at),
            owner: id,
            originalOwner: id,
          }),
        }),
        target: ({ rules, setup }) => ({
          rules: withChanges(rules, setup, [{ setting: 'victory-cities', value: 5 }]).rules,
        }),
      }
      const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(3), fc.nat(20))
      const check = (taps) => {
        const { rules, setup } = taps.reduce(
          (draft, [name, seat, at], index) => ({
            ...draft,
            ...EDITS[name](draft, pick(draft.setup.players, seat), at, `new${index}`),
          }),
          standard,
        )
        const games = [
          savedOf(new Table({ rules: edits.withCommonTarget(rules, setup, 5), setup })),
        ]
        const scenarios = [{ id: 's', updatedAt: 1, item: { name: 'Kept', rules, setup } }]
        expect(read(handWritten({ games, scenarios })).fault).toBeUndefined()
      }
      fc.assert(fc.property(fc.array(edit, { minLength: 8, maxLength: 16 }), check), {
        seed: 13,
        numRuns: 150,
      })
    },
  )

  it('a game of 10,000 entries, which export finds neither flawed nor too large', () => {
    const table = new Table()
    for (let entry = 0; entry < 10_000; entry++) table.play('convert-resource', { amount: 1 })
    const { text, ...doubts } = packBackup({ ...EMPTY_BACKUP, games: [savedOf(table)] })
    expect(doubts).toEqual({ flawed: [], isTooLarge: false })
    expect(read(text).contents.games[0].entries).toHaveLength(10_000)
  })

  it('every default name that has a text', () => {
    const codes = Object.keys(en.names).filter((code) => code !== 'owned' && code !== 'nobody')
    expect(NAME_CODES.toSorted()).toEqual(codes.sort())
  })
})
