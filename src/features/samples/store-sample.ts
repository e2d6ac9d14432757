import { t, unhyphenated } from '@/app/i18n'
import { newId } from '@/app/random'
import { store } from '@/app/shelving'
import type { Id } from '@/core/model/values'
import type { RulesetId } from '@/core/model/vocabulary'
import { addCopy } from '@/storage/ledgers'
import { playSample } from './play-sample'

/** Resolves to the new copy's id, if it could be stored. */
export async function storeSample(ruleset: RulesetId): Promise<Id | undefined> {
  const [copyId, now] = [newId(), Date.now()]
  const ledger = await playSample(ruleset, now)
  const name = unhyphenated(t('home.sample', { ruleset: t(`rulesets.short.${ruleset}`) }))
  const facts = { copyId, name, createdAt: now, updatedAt: now }
  return (await store(() => addCopy(ledger, facts))) ? copyId : undefined
}
