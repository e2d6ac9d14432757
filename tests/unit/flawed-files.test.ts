import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { beforeEach, describe, expect, it } from 'vitest'
import { replay } from '@/core/ledger/ledger'
import { EMPTY_BACKUP, packBackup } from '@/formats/files/backup'
import { readHouseRules, writeHouseRules } from '@/formats/files/house-rules-file'
import { db } from '@/storage/database'
import { exportGame } from '@/storage/export'
import { putSavedItem } from '@/storage/saved-items'
import { loadAllMessages } from '@/text/i18n'
import { fileFaultText } from '@/text/sentences/file-faults'
import { namesIn } from '@/text/sentences/names'
import {
  asStored,
  converted,
  everything,
  handWritten,
  read,
  savedOf,
  store,
  wipe,
} from '../support/backups'
import { Battle } from '../support/battle'
import { playOut, randomGames } from '../support/random-play'
import { gameOf, globalTable, placeOf, Table } from '../support/table'

await loadAllMessages()
beforeEach(wipe)

const copyOf = (value) => JSON.parse(JSON.stringify(value))
const faultOf = (contents) => read(handWritten(contents)).fault

function spoilt(table, spoil) {
  const saved = copyOf(savedOf(table))
  spoil({ ...saved.game, entries: saved.entries })
  return saved
}

/** Its entries are e0 to e5, and the last two are a correction and its undo. */
function campaign() {
  const table = new Table()
    .record({ kind: 'add-place', place: placeOf('ford') })
    .play('capture', { place: 'ford' })
    .record({ kind: 'rename-player', player: 'p1', name: 'Ada' })
    .record({ kind: 'add-bonus', bonus: { id: 'flag', side: 'a', points: 3 } })
  table.correct({ kind: 'strike', step: 'e0' })
  table.undo()
  return table
}

const battle = () =>
  new Battle()
    .field('p1', [{ cost: 90 }, { cost: 40 }])
    .field('p2', [{ cost: 70 }])
    .agree(500)
    .mark('p1-0', 'destroyed')
    .record({ kind: 'finish' })

const effectOf = (entries, index) => entries[index].step.effects[0]
const owned = (of) => ({ code: 'blue', of })
const ownName = ({
  setup: {
    players: [first],
  },
}) => (first.name = owned(first.id))
const double = (list) => list.push(list[0])

const IN_SETUP = [
  ['name-ring', 'a player named after itself', ownName],
  [
    'name-ring',
    'players named after each other',
    ({
      setup: {
        players: [a, b],
      },
    }) => ([a.name, b.name] = [owned(b.id), owned(a.id)]),
  ],
  [
    'name-ring',
    'a ring through a place',
    ({ setup }) => (
      (setup.players[0].name = owned('germany-2')),
      setup.places.push(placeOf('germany-2', { name: owned(setup.players[0].id) }))
    ),
  ],
  ['name-ring', 'a side named after itself', ({ setup }) => (setup.sides[0].name = owned('axis'))],
  ['unknown-name', 'a code with no text', ({ setup }) => (setup.places[0].name = { code: 'x' })],
  [
    'unknown-name',
    'a player named as a port',
    ({ setup }) => (setup.players[0].name = { code: 'port' }),
  ],
  ['doubled-id', 'a player', ({ setup }) => double(setup.players)],
  ['doubled-id', 'a place', ({ setup }) => double(setup.places)],
  ['doubled-id', 'a side', ({ setup }) => double(setup.sides)],
  ['doubled-id', 'a kind of unit', ({ rules }) => double(rules.production.units)],
  ['doubled-id', 'an objective', ({ rules }) => double(rules.objectives)],
  ['doubled-id', 'a sea zone', ({ rules }) => double(rules.board.seaZones)],
  ['unknown-id', 'the owner of a name', ({ setup }) => (setup.places[0].name = owned('x'))],
  ['unknown-id', 'who starts', ({ setup }) => (setup.start = { round: 2, player: 'x' })],
  ['unknown-id', 'a claim', ({ setup }) => (setup.claimed = ['x'])],
  ['unknown-id', 'a sea zone', ({ setup }) => setup.places[0].geography.seaZones.push(999)],
  [
    'too-many-things',
    'places',
    ({ setup }) => setup.places.push(...Array.from({ length: 1000 }, (_, id) => placeOf(`x${id}`))),
  ],
]

describe('import', () => {
  it.each(IN_SETUP)('refuses a set-up or a scenario as %s, for %s', (code, _, spoil) => {
    const saved = spoilt(globalTable(), spoil)
    const scenarios = [{ id: 's', updatedAt: 1, item: { ...saved.game, name: 'Kept' } }]
    expect([faultOf({ games: [saved] }), faultOf({ scenarios })]).toMatchObject([
      { code, about: 'File' },
      { code, about: 'Kept' },
    ])
  })

  it.each([
    ['name-ring', 2, campaign, ({ entries }) => (effectOf(entries, 2).name = owned('p1'))],
    [
      'name-ring',
      4,
      campaign,
      ({ entries }) => {
        entries[4].replace = [copyOf(entries[2].step)]
        entries[4].replace[0].effects[0].name = owned('p1')
      },
    ],
    [
      'unknown-name',
      0,
      campaign,
      ({ entries }) => (effectOf(entries, 0).place.name = { code: 'x' }),
    ],
    ['doubled-id', 0, campaign, ({ setup }) => setup.places.push(placeOf('ford'))],
    ['doubled-id', 3, campaign, ({ entries }) => double(entries[3].step.effects)],
    ['doubled-id', 1, campaign, ({ entries }) => (entries[1].step.id = 'e0')],
    ['doubled-id', 4, campaign, ({ entries }) => double(entries[4].strike)],
    [
      'doubled-id',
      4,
      campaign,
      ({ entries }) =>
        Object.assign(entries[4], {
          strike: [],
          insert: { before: 'e1', step: { ...entries[0].step, id: 'e4' } },
        }),
    ],
    ['doubled-id', 1, battle, ({ entries }) => (effectOf(entries, 1).army.id = 'p1')],
    ['doubled-id', 1, battle, ({ entries }) => (effectOf(entries, 1).army.units[0].id = 'p1-1')],
    ['doubled-id', 3, battle, ({ entries }) => (effectOf(entries, 3).replaced = [])],
    // The capture stands, though the place that it took is struck.
    ['unknown-id', 4, campaign, ({ entries }) => (entries[4].strike = ['e0'])],
    ['unknown-id', 4, campaign, ({ entries }) => entries[4].strike.push('x')],
    ['unknown-id', 5, campaign, ({ entries }) => (entries[5].target = 'x')],
  ])('refuses a game as %s at entry %i', (code, entry, play, spoil) => {
    expect(faultOf({ games: [spoilt(play(), spoil)] })).toMatchObject({ code, entry })
  })

  it('says what is wrong, and where', () => {
    const saved = spoilt(campaign(), ({ entries }) => (entries[1].step.action.place = 'moon'))
    expect(fileFaultText(faultOf({ games: [saved] }))).toBe(
      'That file is damaged: in entry 2 of “File”, the id “moon” names nothing that is in the game.',
    )
  })

  it('refuses two kept things with one id, and house rules that set a rule twice', () => {
    const army = { id: 'a', updatedAt: 1, item: { name: 'Host', units: [] } }
    const changes = [1, 2].map((value) => ({ setting: 'margin', value }))
    const item = { name: 'Club', ruleset: 'unit-points', changes }
    expect([
      faultOf({ armies: [army, army] }),
      faultOf({ houseRules: [{ ...army, item }] }),
      readHouseRules(Buffer.from(writeHouseRules(item))).fault,
    ]).toMatchObject(['a', 'margin', 'margin'].map((id) => ({ code: 'doubled-id', id })))
  })

  it('refuses 1e999 in the place of any number', () => {
    const text = handWritten({ games: [savedOf(battle())] })
    const faults = [...text.matchAll(/(?<=":)-?[\d.]+/g)].map(
      ({ 0: number, index }) =>
        read(`${text.slice(0, index)}1e999${text.slice(index + number.length)}`).fault?.code,
    )
    expect(new Set(faults)).toEqual(new Set(['not-finite']))
  })

  it('refuses a stranger in the place of any id', () => {
    const tables = fc.sample(randomGames, { seed: 13, numRuns: 40 }).map((game) => playOut(game))
    const tried = new Set()
    const passed = []
    for (const table of [...tables, campaign(), battle()]) {
      const saved = copyOf(savedOf(table))
      const visit = (part, path) => {
        for (const [key, value] of Object.entries(part)) {
          const here = Array.isArray(part)
            ? path
            : `${path}${part.kind ? `(${part.kind})` : ''}.${key}`
          if (typeof value === 'object' && value) visit(value, here)
          if (typeof value !== 'string' || tried.has(here)) continue
          tried.add(here)
          part[key] = 'stranger'
          if (!faultOf({ games: [saved] })) passed.push(here)
          part[key] = value
        }
      }
      visit(saved, '')
    }
    const isFreeText = /\.(name|names|device|playedBy|city|aliases)$/
    const makesNewId =
      /(game|rules|step|objectives|grants|targets|technologies|units\(.*\))\.id$|players\.side$|\.(stem|half)$/
    // Nothing reads these but the rules, which pass over what they do not know.
    const isPassedOver = /\(change-rules\)\.changes|\(end-turn\)\.answers/
    const excuses = [isFreeText, makesNewId, isPassedOver]
    expect(passed.filter((path) => !excuses.some((excuse) => excuse.test(path)))).toEqual([])
    expect(tried.size).toBeGreaterThan(300)
  })
})

describe('a bad game that is already stored', () => {
  const storeSpoilt = (name, table, spoil) => {
    const { game, entries } = spoilt(table, spoil)
    return store(name, { ledger: replay({ ...game, id: name }, entries) })
  }
  const heldIn = (text) => {
    const { contents, fault } = read(text)
    return (
      fault ?? {
        games: contents.games.map(({ name, entries }) => `${name} ${entries.length}`),
        salvage: contents.salvage.map(({ name }) => name),
      }
    )
  }

  it('has names that can be shown', () => {
    const { players } = spoilt(new Table(), ownName).game.setup
    const names = namesIn({ players })
    expect([names.player('p1'), names.of({ code: 'moon' })]).toEqual(["Blue's Blue", 'moon'])
  })

  it.each([
    ['a ring in its set-up', () => new Table(), ownName, []],
    [
      'a stranger in an entry',
      campaign,
      ({ entries }) => (entries[1].step.action.place = 'x'),
      ['bad 1'],
    ],
    [
      'an infinite lead',
      battle,
      ({ entries }) => (effectOf(entries, 4).result.sheet.verdict.lead = Infinity),
      ['bad 4'],
    ],
  ])('with %s goes into a backup that imports, as salvage', async (_, play, spoil, part) => {
    await store('good', converted(1))
    await storeSpoilt('bad', play(), spoil)
    expect(heldIn(await everything())).toEqual({ games: [...part, 'good 1'], salvage: ['bad'] })
  })

  it('is named to whoever makes the backup', () => {
    const games = [savedOf(converted(1), { name: 'Good' }), spoilt(new Table(), ownName)]
    expect(packBackup({ ...EMPTY_BACKUP, games }).flawed).toEqual(['File'])
  })

  it('goes in as salvage when it is a scenario, too', async () => {
    const { game } = spoilt(new Table(), ownName)
    await putSavedItem('scenarios', { id: 's', updatedAt: 1, item: { ...game, name: 'Kept' } })
    expect(heldIn(await everything())).toEqual({ games: [], salvage: ['scenarios'] })
  })

  it.each([
    ['names nothing', 'spoilt', false],
    ['is no id at all', { odd: true }, false],
    ['names nothing, and another copy has the set-up', 'spoilt', true],
  ])('has its set-up in every export when its gameId %s', async (_, gameId, isForked) => {
    await store('bad', converted(1))
    if (isForked) await store('fork', converted(1, 2))
    await db.copies.update('bad', { gameId })
    for (const { salvage } of [
      await exportGame('bad', asStored),
      read(await everything()).contents,
    ])
      expect(JSON.parse(salvage.find(({ name }) => name === 'bad').raw)).toMatchObject({
        games: [gameOf()],
        entries: [{ seq: 0 }],
      })
  })

  it('has its set-up in a backup of everything when its gameId names another game', async () => {
    await store('other', converted())
    await storeSpoilt('bad', battle(), () => {})
    await db.copies.update('bad', { gameId: 'game' })
    expect(await everything()).toContain(String.raw`\"id\":\"bad\"`)
  })
})
