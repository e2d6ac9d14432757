import { readFileSync, statSync } from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js'
import { hasNoPoints, totalOf, type ParsedArmy } from '@/army-lists/common/parsed-army'
import { BOUNDS } from '@/army-lists/common/refusal'
import { readArmy } from '@/army-lists/read-army'
import { replayEvent } from '@/core/events/changes'
import { replay } from '@/core/ledger/ledger'
import type { SavedKind } from '@/core/model/saved-items'
import { resultOf } from '@/core/queries/score-sheet'
import { standingOf } from '@/core/queries/standing'
import { readBackup, type Backup } from '@/formats/files/backup'
import { looksLikeOurs, MOST_BYTES } from '@/formats/files/envelope'
import { readHouseRules } from '@/formats/files/house-rules-file'
import { loadAllMessages, t } from '@/text/i18n'
import { fileFaultText } from '@/text/sentences/file-faults'
import { namesIn } from '@/text/sentences/names'
import { doubtsOf, refusalText } from '@/text/sentences/parsed-army'
import { standingText } from '@/text/sentences/standing'

function readBytes(path: string): Uint8Array | string {
  try {
    return statSync(path).size > MOST_BYTES
      ? fileFaultText({ code: 'too-large' })
      : readFileSync(path)
  } catch {
    return fileFaultText({ code: 'unreadable' })
  }
}

function describedBackup({
  games,
  armies,
  scenarios,
  houseRules,
  missions,
  people,
  events,
  salvage,
}: Backup): object {
  const names = (rows: Backup[SavedKind]): string[] => rows.map(({ item }) => item.name)
  return {
    kind: 'backup',
    games: games.map(({ name, game, entries, deletedAt }) => {
      const { state } = replay(game, entries)
      const treasuries = state.players.map(({ id, treasury }) => [
        namesIn(state).player(id),
        treasury,
      ])
      return {
        name,
        ruleset: game.rules.id,
        entries: entries.length,
        standing: standingText(standingOf(state)),
        treasuries: state.rules.treasury && Object.fromEntries(treasuries),
        scores: resultOf(state).sheet?.scores.map(({ side, total }) => ({
          side: namesIn(state).side(side).side,
          total,
        })),
        deleted: deletedAt !== undefined || undefined,
      }
    }),
    armies: names(armies),
    scenarios: names(scenarios),
    houseRules: names(houseRules),
    missions: names(missions),
    people: names(people),
    events: events.map(({ item }) => replayEvent(item)?.state.terms.name),
    salvage: salvage.map(({ name }) => name),
  }
}

/** What the file holds, or else the player's message. */
function examine(bytes: Uint8Array): object | string {
  if (!looksLikeOurs(legacyHookDecode(bytes.subarray(0, BOUNDS.bytes)))) {
    const outcome = readArmy(bytes)
    return 'refused' in outcome
      ? refusalText(outcome.refused)
      : described(outcome.army, outcome.others)
  }
  const backup = readBackup(bytes)
  if ('contents' in backup) return describedBackup(backup.contents)
  const rules = backup.fault.code === 'other-kind' ? readHouseRules(bytes) : backup
  return 'fault' in rules ? fileFaultText(rules.fault) : { kind: 'house-rules', ...rules.contents }
}

function described(army: ParsedArmy, others: readonly ParsedArmy[] = []): object {
  return {
    kind: 'army',
    name: army.name || t('review.unnamed'),
    total: hasNoPoints(army) ? null : totalOf(army),
    declaredTotal: army.declared,
    limit: army.limit,
    units: army.units.map(({ guesses, ...unit }) => ({
      ...unit,
      cost: guesses.includes('no-cost') ? null : unit.cost,
      models: unit.models ?? 1,
      guessed:
        guesses.length > 0 || !unit.models
          ? [...guesses, ...(unit.models ? [] : ['no-models'])]
          : undefined,
    })),
    warnings: [
      ...(others.length > 0 ? [t('armies.several', { count: others.length + 1 })] : []),
      ...doubtsOf(army),
    ],
    otherLists: others.length > 0 ? others.map((other) => described(other)) : undefined,
  }
}

/** Prints what the app would read from the file, and resolves to the exit code. */
export async function inspect(path: string): Promise<number> {
  await loadAllMessages()
  const bytes = readBytes(path)
  const found = typeof bytes === 'string' ? bytes : examine(bytes)
  if (typeof found === 'string') console.error(found)
  else console.log(JSON.stringify(found, null, 2))
  return Number(typeof found === 'string')
}
