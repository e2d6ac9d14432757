import type { Id } from '@/core/model/values'
import type { RulesetId } from '@/core/model/vocabulary'
import { newId } from '@/platform/random'
import { addPlaythrough } from '@/storage/write-ledger'
import { tryWrite } from '@/stores/try-write'
import { t, unhyphenated } from '@/text/i18n'
import { shortRulesetText } from '@/text/sentences/rulesets'
import { playSample } from './play-sample'

/** Resolves to the new playthrough's id, if it could be stored. */
export async function storeSample(ruleset: RulesetId): Promise<Id | undefined> {
  const [copyId, now] = [newId(), Date.now()]
  const ledger = await playSample(ruleset, now)
  const name = unhyphenated(t('home.sample', { ruleset: shortRulesetText(ruleset) }))
  const facts = { copyId, name, createdAt: now, updatedAt: now }
  return (await tryWrite(() => addPlaythrough(ledger, facts))) ? copyId : undefined
}
