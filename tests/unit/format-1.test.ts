import 'fake-indexeddb/auto'
import { spawnSync } from 'node:child_process'
import { describe, expect, it } from 'vitest'
import { settingsOf } from '@/core/house-rules/settings'
import { FORMAT } from '@/core/ledger/format'
import { RULE_IDS } from '@/core/model/vocabulary'
import { standardOf } from '@/core/rulesets/catalogue'
import { MIGRATIONS } from '@/formats/migrations/steps'
import { hasText, loadAllMessages } from '@/text/i18n'
import codes from '../fixtures/format-1/codes.json'
import {
  expectedOf,
  FIXTURE_RULESETS,
  loadBackup,
  loadDump,
  standings,
} from '../support/format-fixtures'

describe.each(FIXTURE_RULESETS)('what format 1 stored of %s', (ruleset) => {
  it.each([
    ['a backup', loadBackup],
    ['a database', loadDump],
  ])('opens whole from %s', async (_, load) => {
    await load(ruleset)
    expect(await standings()).toEqual(expectedOf(ruleset))
  })
})

describe('the format', () => {
  it('has a migration from each one before it', () => {
    expect(MIGRATIONS).toHaveLength(FORMAT - 1)
  })

  it('still has every card, setting and default name that format 1 could store', async () => {
    await loadAllMessages()
    expect(RULE_IDS).toEqual(expect.arrayContaining(codes.rules))
    expect(codes.names.filter((code) => !hasText(`names.${code}`))).toEqual([])
    for (const [ruleset, ids] of Object.entries(codes.settings)) {
      const { rules, setup } = await standardOf(ruleset)
      expect(settingsOf(rules, setup).map(({ id }) => id)).toEqual(expect.arrayContaining(ids))
    }
  })

  it('is read by inspect', () => {
    const env = { ...process.env, INIT_CWD: process.cwd() }
    const { stdout } = spawnSync(
      'node',
      ['scripts/inspect.js', 'tests/fixtures/format-1/victory.backup.json'],
      { env },
    )
    const games = expectedOf('victory').games.map(({ name, entries }) => ({
      name,
      entries,
      standing: expect.stringMatching(/Turn|won|Drawn|Ended/),
    }))
    expect(JSON.parse(stdout)).toMatchObject({ kind: 'backup', games })
  })
})
