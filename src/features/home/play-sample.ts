import { FORMAT } from '@/core/ledger/format'
import { withIntent } from '@/core/ledger/intent'
import { replay, type Ledger } from '@/core/ledger/ledger'
import type { RulesetId } from '@/core/model/vocabulary'
import { standardOf } from '@/core/rulesets/catalogue'
import { newId } from '@/platform/random'
import { sampleId } from '@/stores/sample-id'
import { scriptOf } from './sample-scripts'

const ENTRY_EVERY_MS = 150_000

/** Each action is decided as a player's would be, and none may meet an objection. */
export async function playSample(ruleset: RulesetId, now: number): Promise<Ledger> {
  const actions = scriptOf(ruleset)
  const game = {
    id: sampleId(ruleset, newId()),
    format: FORMAT,
    ...(await standardOf(ruleset)),
  } as const
  return actions.reduce(
    (ledger, action, index) => {
      const at = now - (actions.length - index) * ENTRY_EVERY_MS
      const stamp = { id: newId(), device: 'sample', at }
      const next = withIntent(ledger, { kind: 'act', action, waive: [] }, stamp)
      if (!next) throw new Error(`The rules refuse the sample's action ${index}, ${action.kind}`)
      return next
    },
    replay(game, []),
  )
}
