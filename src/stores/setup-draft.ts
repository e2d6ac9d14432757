import * as v from 'valibot'
import { FORMAT } from '@/core/ledger/format'
import { RulesetSchema } from '@/core/model/ruleset'
import { SetupSchema, type Standard } from '@/core/model/setup'
import type { RulesetId } from '@/core/model/vocabulary'
import { migrated } from '@/formats/migrations/migrate'
import { useDraft, type Draft } from './drafts'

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
export function draftKeyOf(ruleset: RulesetId, isRematch: boolean): string {
  return isRematch ? `${ruleset}-rematch` : ruleset
}

export function useGameDraft(standard: Standard, isRematch: boolean): Draft<GameDraft> {
  const key = draftKeyOf(standard.rules.id, isRematch)
  const blank = defaultDraft(standard)
  return useDraft(SETUP_SCOPE, key, GameDraftSchema, () => blank)
}
