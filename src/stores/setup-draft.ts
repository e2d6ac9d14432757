import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/format'
import type { Ledger } from '@/core/ledger/ledger'
import { rematchRules, rematchSetup } from '@/core/ledger/rematch'
import { RulesetSchema } from '@/core/model/ruleset'
import { SetupSchema } from '@/core/model/setup'
import type { RulesetId } from '@/core/model/vocabulary'
import type { Standard } from '@/core/rulesets/catalogue'
import { migrated } from '@/formats/migrations/migrate'
import { useDraft, useDrafts, type Draft } from './drafts'

export const SETUP_SCOPE = 'setup'
export const CHECKLIST_KEY = 'checklist'

/** It becomes a game, so one from an earlier format is brought up to date as a scenario is. */
const GameDraftSchema = v.pipe(
  v.looseObject({ format: v.optional(v.number(), 1) }),
  v.transform((draft) => migrated('setupDraft', draft, draft.format)),
  v.object({
    format: v.literal(FORMAT),
    name: v.optional(v.string()),
    rules: RulesetSchema,
    setup: SetupSchema,
  }),
)
export type GameDraft = v.InferOutput<typeof GameDraftSchema>

export function defaultDraft(standard: Standard): GameDraft {
  return v.parse(GameDraftSchema, { ...standard, format: FORMAT })
}

/** A rematch has a draft of its own, so that it overwrites no half-made set-up. */
function keyOf(ruleset: RulesetId, isRematch: boolean): string {
  return isRematch ? `${ruleset}-rematch` : ruleset
}

export function useGameDraft(standard: Standard, isRematch: boolean): Draft<GameDraft> {
  const key = keyOf(standard.rules.id, isRematch)
  const blank = defaultDraft(standard)
  return useDraft(SETUP_SCOPE, key, GameDraftSchema, () => blank)
}

/** Fills the set-up from a game, and returns the address that shows it. */
export function setUpRematch(ledger: Ledger): string {
  const rules = rematchRules(ledger)
  useDrafts().set(SETUP_SCOPE, keyOf(rules.id, true), {
    format: FORMAT,
    rules,
    setup: rematchSetup(ledger),
  })
  return `/new/${rules.id}/rematch`
}
