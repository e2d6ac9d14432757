import { describe, expect, it } from 'vitest'
import { GLOBAL_1940, GLOBAL_1940_SETUP } from '@/core/rulesets/global-1940/standard'
import { headlineOf } from '@/features/reference/find-answers'
import { inGame } from '@/features/reference/worked/in-game'
import { finderFor } from '../support/search-adapter'
import { Table } from '../support/table'

const WORKED = {
  'en, block-campaign': {
    'how many tanks in a forest': 'Forest: [3 army blocks] at most',
    'can 2 planes land at a town': 'Town: [1 air unit] at most',
    'how many can cross into a swamp': 'Marsh: [1 block] across each hexside',
    '3 blocks in a coastal forest': 'Forest, Coast: [3 army blocks] at most',
    'armor firepower in clear with no town': 'Clear: Armor fires [G3]',
    'armor firepower in desert': 'Desert: Armor fires [G3]',
    'can i enter alpine': 'Alpine: [impassable]',
    'who fires first armor or artillery': '[Artillery] fires before Armor',
    'cost of 3 steps of armor': '3 × Armor step: [6 PP]',
  },
  'en, global-1940': {
    'air base with 6 damage': 'Air base with 6 damage: [Deactivated]',
    'air base with 3 damage': 'Air base with 3 damage: [Functional]',
    'factory with 6 damage how many can it build': 'Factory with 6 damage: [Builds 4 of 10]',
    'cost to repair 6 damage': 'Repairing 6 damage costs [6 IPC]',
    'germany takes paris how much loot': 'Germany loots [10 IPC]',
    'he only has 4 ipc how much do i loot': 'They have 4 IPC, so you loot [4 IPC]',
    'usa liberates paris': 'Paris goes to [France]',
    'is spain neutral': 'Spain: [strict neutral]',
    'convoy sz 97 italy': 'Sea zone 97 costs Italy at most [8 IPC]',
    'when can usa declare war':
      'United States may declare as its turn ends in [round 3], or sooner if provoked',
    'who must hold suez': 'Suez Canal: your side must hold [Egypt and Trans-Jordan]',
    'is sea zone 6 kamikaze': 'Sea zone 6 is [a kamikaze zone]',
    'is sea zone 7 kamikaze': 'Sea zone 7 is [no kamikaze zone]',
    '7 tanks over the spending limit': '7 × Tank cost 42 IPC: [over the limit]',
    '5 tanks and 5 infantry over the spending limit':
      '5 × Tank + 5 × Infantry cost 45 IPC: [over the limit]',
    'cost of 3 tanks and 2 infantry': '3 × Tank + 2 × Infantry: [24 IPC]',
    'can an air base with 5 damage scramble': 'Air base with 5 damage: [Deactivated]',
    'can subs go through gibraltar': 'Submarines always pass Gibraltar.',
    'is cairo a victory city': 'Egypt has no factory, so it is [no victory city]',
    'is paris a victory city': 'France counts as [a victory city]',
    'G1 paris loot': 'Germany loots [10 IPC]',
    'germany takes paris with 3 tanks how much loot': 'Germany loots [10 IPC]',
    '2 aa guns vs 3 fighters and 2 bombers': 'Against 5 planes, roll [5 dice]',
    '2 aa guns vs 8 planes': 'Against 8 planes, roll [6 dice]',
    'how far does a fighter move': 'Fighter moves [4 spaces]',
  },
  'en, unit-points': {
    'lost 5 of 10 models': '5 of 10 lost scores [half its cost]',
    '5 dead 5 alive': '5 of 10 lost scores [half its cost]',
    '3 models dead and 7 models left': '3 of 10 lost scores [nothing]',
    '10 man squad lost 3': '3 of 10 lost scores [nothing]',
    '2 left 6 dead': '6 of 8 lost scores [half its cost]',
    'lost 6, down to 4 models': '6 of 10 lost scores [half its cost]',
    'lost 4 of 9 models': '4 of 9 lost scores [nothing]',
    '3 left of 10 in a 185 point squad': '7 of 10 lost scores [92 of 185]',
    'captain has 1 wound left of 3': '2 of 3 lost scores [half its cost]',
    'rhino costs 35 lost 2 hull points':
      'A unit of 35 points: [35] destroyed, [17] at half strength',
    'a lead of 140': 'A lead of 140 is [a draw]',
    'i lead by 140 in a 1000 point game': 'A lead of 140 [wins]',
    'draw margin 2000 pts': 'At 2,000 points, a lead [under 200] is a draw',
    '820 to 655 who wins': 'A lead of 165 [wins]',
  },
  'de, block-campaign': { 'wie viele Blöcke im Wald': 'Wald: höchstens [3 Heeresblöcke]' },
  'fr, unit-points': {
    'partie à 1 500 points avance de 140': 'Une avance de 140 donne [un match nul]',
    '5 morts sur 10': 'Perdre 5 sur 10 rapporte [la moitié du coût]',
  },
}

const plain = (text) => text?.replace(/\s/g, ' ')
const globalTable = () => new Table({ rules: GLOBAL_1940, setup: GLOBAL_1940_SETUP })

async function workedAt({ state }, setup, query) {
  const find = await finderFor('en', { rules: state.rules, setup, state })
  return find(query)[0].worked
}

describe('a question that gives a case', () => {
  it.each(Object.entries(WORKED))('has it worked out (%s)', async (where, cases) => {
    const find = await finderFor(...where.split(', '))
    const answers = Object.keys(cases).map((query) => [
      query,
      plain(find(query)[0]?.worked?.answer),
    ])
    expect(Object.fromEntries(answers)).toEqual(cases)
  })

  it('says by how many a stack is over', async () => {
    const find = await finderFor('en', 'victory')
    expect(find('5 blocks in a forest')[0].worked.lines).toEqual(['With 5, that is 2 too many.'])
  })

  it('is worked with the cash that the players have now', async () => {
    const table = globalTable().fund('france', 7)
    const worked = await workedAt(table, GLOBAL_1940_SETUP, 'how much loot for paris')
    expect(plain(worked.answer)).toBe('Germany loots [7 IPC]')
    expect(worked.cash.map(({ player, from, to }) => [player.id, from, to])).toEqual([
      ['france', 7, 0],
      ['germany', 30, 37],
    ])
  })

  it('says whom it supposes to take a place, where that is not the player to play', async () => {
    const table = globalTable()
    const { lines } = await workedAt(table, GLOBAL_1940_SETUP, 'loot for berlin')
    expect(lines.slice(0, 2)).toEqual([
      'That is if Britain takes it now.',
      'Germany goes to [Britain]',
    ])
  })

  it('gives the whole card the point limit that it names', async () => {
    const [card] = (await finderFor('en', 'unit-points'))('lead of 140 in a 3000 point game')
    expect(plain(card.answer.text)).toContain('[under 300]')
  })

  it('is worked with the house rules', async () => {
    const table = new Table().change({ 'hex.forest': 5 })
    const { answer } = await workedAt(table, table.ledger.game.setup, 'forest stacking')
    expect(answer).toBe('Forest: [5 army blocks] at most')
  })

  it.each([
    ['victory', '4 blocks in a battle hex, is that overstacked', /^In a battle hex/],
    ['victory', 'do troops at sea count against the stacking limit', /^At sea an army counts/],
    [
      'global-1940',
      'can i build a training camp where income is 0',
      /^A training camp can go only/,
    ],
  ])('in %s, gives way to the exception that "%s" asks about', async (game, query, line) => {
    const [{ worked, closer }] = (await finderFor('en', game))(query)
    expect([worked, closer?.text]).toEqual([undefined, expect.stringMatching(line)])
  })

  it.each([
    ['unit-points', 'who wins'],
    ['unit-points', 'half strength'],
    ['unit-points', 'scores 900, 850 and 400 who wins'],
    ['unit-points', 'squadron of 3 lost 2 hull points'],
    ['unit-points', 'squadron of 3 with 2 immobilised'],
    ['unit-points', '3 terminators with 2 wounds each'],
    ['unit-points', '12 of 10 dead'],
    ['global-1940', 'air base with 3 damage takes 2 more'],
    ['global-1940', 'can an air base with 2 damage scramble'],
    ['global-1940', 'germany captures libya'],
    ['global-1940', '5 tanks and some infantry over the spending limit'],
  ])('in %s, is not guessed at in "%s"', async (game, query) => {
    const [best] = (await finderFor('en', game))(query)
    expect(best.worked).toBeUndefined()
  })

  it('does not count a turn’s number', async () => {
    const find = await finderFor('en', 'victory')
    expect(find('turn 5 stacking in forest')[0].worked.lines).toEqual([false])
  })

  it('is marked as second hand where its rule is', async () => {
    const find = await finderFor('en', 'global-1940')
    const queries = ['is sea zone 6 kamikaze', 'when can usa declare war', 'paris loot']
    const origins = queries.map((query) => headlineOf(find(query)[0]).origin)
    expect(origins).toEqual(['secondHand', 'secondHand', undefined])
  })
})

describe('a card in an open game', () => {
  it('says how its rule stands', async () => {
    await finderFor('en', 'global-1940')
    const { state } = globalTable().give('germany', 'france')
    expect(inGame('ending', state)).toEqual([
      'Axis: [7 of 12] victory cities',
      'Allies: [13 of 16] victory cities',
    ])
  })
})
