import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as v from 'valibot'
import { beforeAll, describe, expect, it } from 'vitest'
import { totalOf } from '@/army-lists/common/parsed-army'
import {
  NOTE_CODES,
  ParsedArmySchema,
  UNPLACED_CAUSES,
} from '@/army-lists/common/parsed-army-schema'
import { REFUSAL_CODES } from '@/army-lists/common/refusal'
import { readArmy } from '@/army-lists/read-army'
import { hasText, loadAllMessages } from '@/text/i18n'
import {
  HOST,
  model,
  rosterJson,
  rosterXml,
  SCHEMAS,
  upgrade,
  zipped,
} from '../support/roster-files'

const XML = rosterXml('2.03', HOST)
const JSON_ROSTER = rosterJson(HOST)
const ROSZ = zipped({ 'host.ros': XML })
const hex = (digits) => Buffer.from(digits.padEnd(64, '0'), 'hex')
const nested = (depth) => (depth === 0 ? model('Imp', 5) : upgrade('Box', 0, {}, nested(depth - 1)))
const imps = (count) => Array(count).fill(model('Imp', 5))

/** Changes a field of the zip's one directory entry. */
function withEntry(zip, offset, value) {
  const copy = Buffer.from(zip)
  copy.writeUInt32LE(value, copy.lastIndexOf('PK\x01\x02') + offset)
  return copy
}

const BOMB = zipped({ 'a.ros': ' '.repeat(20_000_001) }, { level: 1 })

const OTHER_BUILDERS = [
  [
    'Old World Builder',
    { name: 'Fen', game: 'old', points: 500, army: 'fen', characters: [], core: [] },
  ],
  ['Old World Builder', [{ game: 'old', army: 'fen', core: [] }]],
  ['Rosterizer', { rulebook: { name: 'Fen' }, snapshot: {} }],
  ['Army Forge', { gameSystem: 'gf', list: { units: [] } }],
]

const REFUSALS = [
  ['empty', 'nothing', new Uint8Array()],
  ['empty', 'blank text', ' \n\t'],
  ['too-large', 'a big file', new Uint8Array(20_000_001)],
  ['too-large', 'a zip that unpacks too large', BOMB],
  ['too-large', 'a zip that lies about its size', withEntry(BOMB, 24, 500)],
  ['too-deep', 'deep XML', rosterXml('2.03', [nested(100)])],
  ['too-deep', 'deep JSON', `{"roster":${'['.repeat(100_000)}`],
  ['too-many-units', 'a long roster', rosterXml('2.03', imps(2001))],
  ['too-many-units', 'a long JSON roster', rosterJson(imps(2001))],
  ['too-many-units', 'a long text', 'Imp - 5\n'.repeat(2001)],
  ['too-many-units', 'a long table', `Name,Cost\n${'Imp,5\n'.repeat(2001)}`],
  ['too-many-units', 'lines full of sums', `${'Imp 40 + '.repeat(100)}Imp 40\n`.repeat(100)],
  [
    'no-units',
    'a long text with one cost',
    `${'so it goes on '.repeat(3000)}\nImp - 50 pts`.replaceAll('on so', 'on\nso'),
  ],
  ['no-units', 'code with numbers', 'if (a < b) { $c } 50 pts\nfi\nfi\n'.repeat(2000)],
  ['no-units', 'a header over noise', `Name,Cost\nImp,5\n${'a,b\n'.repeat(2500)}`],
  ['too-many-lines', 'endless lines', 'a\n'.repeat(60_000)],
  ['too-much-text', 'a book', 'word '.repeat(200_001)],
  ['too-much-text', 'a huge page', `<html>${'<li class="rootselection"></li>'.repeat(100_000)}`],
  ['too-deep', 'a deep page', `<html>${'<ul><li class="rootselection">'.repeat(101)}`],
  ['doctype', 'a DOCTYPE', XML.replace('<roster', '<!DOCTYPE r [<!ENTITY a "<roster >">]><roster')],
  [
    'doctype',
    'a DOCTYPE behind a comment',
    XML.replace('<roster', '<!-- <roster > --><!DOCTYPE r><roster'),
  ],
  ['catalogue', 'a catalogue', '<?xml version="1.0"?><catalogue name="Ash"/>'],
  ['catalogue', 'a game system', '<gameSystem name="Ash"></gameSystem>'],
  ['catalogue', 'a zipped catalogue', zipped({ 'Ash.cat': '<catalogue/>' })],
  ['catalogue', 'a JSON catalogue', '{"catalogue":{}}'],
  ['pdf', 'a PDF', Buffer.from('%PDF-1.7\n%\xe2\xe3', 'latin1')],
  ['picture', 'a PNG', hex('89504e470d0a1a0a')],
  ['picture', 'a JPEG', hex('ffd8ffe0')],
  ['picture', "an iPhone's photo", hex('000000186674797068656963')],
  [
    'web-page',
    "a page that is not BattleScribe's",
    '<!DOCTYPE html><html><body>Duke - 90</body></html>',
  ],
  ['workbook', 'a workbook', zipped({ 'xl/workbook.xml': '', 'docProps/app.xml': '' })],
  ['document', 'a Word file', zipped({ 'word/document.xml': '' })],
  ['document', 'rich text', '{\\rtf1 Duke - 90}'],
  ['other-archive', 'gzip', hex('1f8b08')],
  ['other-archive', 'a zip packed with bzip2', withEntry(ROSZ, 10, 12)],
  ['other-data', 'other XML', '<svgish/>'],
  ['other-data', 'other JSON', '{"name":"adjutant"}'],
  ['no-units', 'one sentence', 'I have some ideas, and we all meet there at 19'],
  ...OTHER_BUILDERS.map(([name, data]) => ['other-builder', name, JSON.stringify(data)]),
  ['binary', 'a program', hex('7f454c46020101')],
  ['binary', 'UTF-16 with no mark', Buffer.from('Duke - 90\nLevy - 50', 'utf16le')],
  ['binary', 'UTF-32', Buffer.from('\uFEFF\0D\0u\0k\0e\0 \x009\x000\0', 'utf16le')],
  ['no-roster-inside', 'a zip of other things', zipped({ 'a.txt': '', 'b.txt': '' })],
  ['several-rosters', 'two rosters', zipped({ 'a.ros': XML, 'b.ros': XML })],
  ['locked', 'a password', withEntry(ROSZ, 8, 0x80001)],
  ['cut-off', 'half a zip', ROSZ.subarray(0, 300)],
  ['cut-off', 'a zip without its last bytes', ROSZ.subarray(0, -5)],
  ['cut-off', 'half the XML', XML.slice(0, 900)],
  ['cut-off', 'half the JSON', JSON_ROSTER.slice(0, 900)],
  ['damaged', 'a zip that fails its checksum', withEntry(ROSZ, 16, 1)],
  ['damaged', 'a zip that understates its size', withEntry(ROSZ, 24, 500)],
  ['damaged', 'a zip whose directory is spoilt', withEntry(ROSZ, 0, 0)],
  ['damaged', 'a zip whose packed bytes are spoilt', Buffer.from(ROSZ).fill(0xff, 60, 90)],
  ['damaged', 'JSON of the wrong shape', '{"roster":{"forces":[3]}}'],
  ['malformed', 'mismatched tags', XML.replace('</profiles>', '</profile>')],
  ['malformed', 'a lost quotation mark', XML.replace('Ash Warden" number', 'Ash Warden number')],
  ['malformed', 'a lost closing tag', XML.replace('</selection>', '')],
  ['malformed', 'a lost bracket', XML.replace('<selection name="Game', 'selection name="Game')],
  ['malformed', 'two rosters in one file', XML + XML],
  ['bad-number', 'a cost in words', XML.replace('value="90"', 'value="ninety"')],
  ['out-of-range', 'an absurd cost', 'Duke - 90\nLevy - 5000000'],
  ['no-costs', 'a table whose costs are all words', 'Name,Cost\nDuke,90 gold'],
  ['no-units', 'an empty roster', rosterXml('2.03', [])],
  ['no-units', 'prose', 'Dear all,\nwe meet at 7.\nBring dice.'],
]

beforeAll(loadAllMessages)

describe('what is no army list', () => {
  it.each(REFUSALS)('is refused as %s: %s', (code, _, source) => {
    expect(readArmy(source).refused?.code).toBe(code)
  })

  it('has a fixture and words for every code', () => {
    expect(new Set([...REFUSALS.map(([code]) => code), 'unreadable', 'too-many-files'])).toEqual(
      new Set(REFUSAL_CODES),
    )
    const keys = [
      ...REFUSAL_CODES.map((code) => `refusals.${code}`),
      ...UNPLACED_CAUSES.map((cause) => `review.causes.${cause}`),
      ...NOTE_CODES.map((code) => `review.notes.${code}`),
    ]
    expect(keys.filter((key) => !hasText(key))).toEqual([])
  })

  it.each(OTHER_BUILDERS)('is named if it is from %s', (name, data) => {
    expect(readArmy(JSON.stringify(data)).refused.about).toBe(name)
  })

  it('does not include a list at the very limits', () => {
    expect(readArmy(rosterXml('2.03', imps(2000))).army.units).toHaveLength(2000)
    expect(readArmy('Imp - 5\n'.repeat(2000)).army.units).toHaveLength(2000)
    expect(readArmy(rosterXml('1.14b', [nested(98)])).army.units).toHaveLength(1)
  })
})

describe('a mutated list', () => {
  const FIXTURES = [
    ...['tests/lists', 'tests/fixtures/hard-lists'].flatMap((folder) =>
      readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`)),
    ),
    ...[...SCHEMAS.map((schema) => rosterXml(schema, HOST)), JSON_ROSTER, ROSZ].map((each) =>
      Buffer.from(each),
    ),
  ]
  const SPLINTERS = [
    '\n',
    '\t',
    '"',
    '<',
    '>',
    '{',
    ']',
    '(',
    ',',
    '-',
    '0',
    '999',
    '1e999',
    'x',
    ' pts',
    '• ',
    '. ',
    'null',
    '__proto__',
    '\0',
  ]
  const edit = fc.record({
    at: fc.noBias(fc.nat(9999)),
    cut: fc.constantFrom(0, 0, 1, 3, 40, 5000),
    put: fc.oneof(
      fc.constantFrom('', ...SPLINTERS).map((text) => Buffer.from(text)),
      fc.uint8Array({ maxLength: 2 }),
    ),
  })
  const mutate = (bytes, { at, cut, put }) => {
    const start = at % (bytes.length + 1)
    return Buffer.concat([bytes.subarray(0, start), put, bytes.subarray(start + cut)])
  }

  it('gives an army that can be stored, or a coded refusal', () => {
    const seen = new Set()
    const check = (fixture, edits) => {
      const { army, refused } = readArmy(edits.reduce(mutate, fixture))
      seen.add(refused?.code ?? army.format)
      if (refused) return void expect(REFUSAL_CODES).toContain(refused.code)
      expect(v.is(ParsedArmySchema, army)).toBe(true)
      for (const { vehicles, cost } of army.units.filter((each) => each.vehicles))
        expect(totalOf({ units: vehicles })).toBe(cost)
    }
    fc.assert(
      fc.property(
        fc.constantFrom(...FIXTURES),
        fc.array(edit, { minLength: 1, maxLength: 4 }),
        check,
      ),
      {
        seed: 1500,
        numRuns: 2000,
      },
    )
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'text',
        'table',
        'battlescribe',
        'new-recruit',
        'cut-off',
        'malformed',
        'damaged',
      ]),
    )
  })
})

describe('inspect', () => {
  const inspect = (path) =>
    spawnSync('node', ['scripts/inspect.js', path], {
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: process.cwd() },
    })

  it('prints the units as they will be scored', () => {
    const { status, stdout } = inspect('tests/lists/sheet.csv')
    expect([status, JSON.parse(stdout)]).toEqual([
      0,
      {
        kind: 'army',
        name: 'Army',
        total: 765,
        declaredTotal: 765,
        units: [
          { name: 'Ash Wärden', cost: 115, models: 1, wounds: 3 },
          { name: 'Cinder Guard', cost: 185, models: 10 },
          { name: 'Kiln Tank', cost: 300, models: 1, hullPoints: 4 },
          { name: 'Smoke Hounds', cost: 165, models: 5 },
        ],
        warnings: [],
      },
    ])
  })

  it.each([
    ['public/icon-192.png', 'That is a picture'],
    ['no-such-file', 'could not be read'],
  ])("refuses %s with the player's message", (path, message) => {
    const { status, stdout, stderr } = inspect(path)
    expect([status, stdout]).toEqual([1, ''])
    expect(stderr).toContain(message)
  })
})
