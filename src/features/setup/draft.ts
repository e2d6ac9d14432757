import * as v from 'valibot'
import { useDraft, type Draft } from '@/app/drafts'
import type { Ledger } from '@/core/ledger/ledger'
import { rematchSetup } from '@/core/ledger/rematch'
import { RulesetSchema } from '@/core/model/ruleset'
import { SetupSchema } from '@/core/model/setup'
import { BLOCK_CAMPAIGN, defaultSetup } from '@/core/rulesets/block-campaign'

export const SETUP_SCOPE = 'setup'

const GameDraftSchema = v.object({
  name: v.optional(v.string()),
  rules: RulesetSchema,
  setup: SetupSchema,
})
export type GameDraft = v.InferOutput<typeof GameDraftSchema>

export function defaultDraft(): GameDraft {
  return v.parse(GameDraftSchema, { rules: BLOCK_CAMPAIGN, setup: defaultSetup() })
}

/** A rematch has a draft of its own, so that it overwrites no half-made set-up. */
export function useGameDraft(isRematch: boolean): Draft<GameDraft> {
  return useDraft(SETUP_SCOPE, isRematch ? 'rematch' : 'new', GameDraftSchema, defaultDraft)
}

/** Fills the set-up from a game, and returns the address that shows it. */
export function setUpRematch(ledger: Ledger): string {
  useGameDraft(true).draft.value = { rules: ledger.game.rules, setup: rematchSetup(ledger) }
  return '/rematch'
}
