import CRC32 from 'crc-32'
import { describe, expect, it } from 'vitest'
import { EMPTY_BACKUP, packBackup } from '@/formats/files/backup'
import { checksumOf } from '@/formats/files/checksum'
import { readHouseRules } from '@/formats/files/house-rules-file'
import { loadAllMessages } from '@/text/i18n'
import { fileFaultText } from '@/text/sentences/file-faults'
import { converted, handWritten, read, savedOf } from '../support/backups'

const list = (item, length) => `[${Array(length).fill(item)}]`
const keys = (length) => Array.from({ length }, (_, index) => `"k${index}":0`)
const holding = (json) => handWritten({}).replace('"games"', () => `"extra":${json},"games"`)

await loadAllMessages()

describe('a file beyond the bounds', () => {
  it.each([
    ['nested lists', () => `${'['.repeat(32)}${']'.repeat(32)}`, 'more than 32 levels deep'],
    ['objects that never close', () => '{"a":'.repeat(40), 'more than 32 levels deep'],
    ...['{}', '[]', '0', '""'].map((item) => [
      `a run of ${item}`,
      () => list(item, 200_001),
      'list of more than 200,000 items',
    ]),
    ['runs of objects', () => list(list('{}', 100_000), 20), '2,000,000 lists and objects'],
    ['runs of numbers', () => list(list('0', 100_000), 80), '8,000,000 values'],
    ['an object of many keys', () => `{${keys(20_000)}}`, '20,000 different keys'],
    ['objects of one key each', () => `[{${keys(20_000).join('},{')}}]`, '20,000 different keys'],
    ['numbers as keys', () => list('{"34":0}', 20_000), '20,000 different keys'],
    ['a long text', () => `"${'x'.repeat(80_000_000)}"`, '80,000,000 characters'],
  ])('is refused with the limit, for %s', (_, json, cause) => {
    const bytes = Buffer.from(holding(json()))
    for (const { fault } of [read(bytes), readHouseRules(bytes)])
      expect(fault && fileFaultText(fault)).toContain(cause)
  })

  it('is not written as a backup without a word', () => {
    const salvage = Array(200_001).fill({ name: '', raw: '' })
    const sizes = [[], salvage].map(
      (rows) => packBackup({ ...EMPTY_BACKUP, salvage: rows }).isTooLarge,
    )
    expect(sizes).toEqual([false, true])
  })
})

describe('a file within the bounds', () => {
  it.each([
    ['is just as deep as it may be', `${'['.repeat(31)}${']'.repeat(31)}`],
    ['has a list as long as it may be', list('0', 200_000)],
  ])('is read when it %s', (_, json) => {
    expect(read(holding(json))).toEqual({ contents: EMPTY_BACKUP })
  })

  it('may have any marks in a name', () => {
    const games = ['\\', `\\"${'[{:'.repeat(40)}`].map((name) => savedOf(converted(1), { name }))
    expect(read(handWritten({ games })).contents.games).toEqual(games)
  })

  it('has the checksum of its JSON, however long a text in it', () => {
    const data = { raw: `x${'𝔸"\n\uD800é'.repeat(9000)}` }
    expect(parseInt(checksumOf(data), 16)).toBe(CRC32.str(JSON.stringify(data)) >>> 0)
  })

  it('is quoted only briefly', () => {
    expect(fileFaultText({ code: 'broken-chain', about: 'x'.repeat(9999) }).length).toBeLessThan(
      250,
    )
  })
})
