import { FORMAT } from '@/core/ledger/format'
import type { Ledger } from '@/core/ledger/ledger'
import { rematchRules, rematchSetup } from '@/core/ledger/rematch'
import { useDrafts } from './drafts'
import { draftKeyOf, SETUP_SCOPE } from './setup-draft'

/** Fills the set-up from a game, and returns the address that shows it. */
export function setUpRematch(ledger: Ledger): string {
  const rules = rematchRules(ledger)
  useDrafts().set(SETUP_SCOPE, draftKeyOf(rules.id, true), {
    format: FORMAT,
    rules,
    setup: rematchSetup(ledger),
  })
  return `/new/${rules.id}/rematch`
}
