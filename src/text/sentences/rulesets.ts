import type { RulesetId } from '@/core/model/vocabulary'
import { optionalTextIn } from '../i18n'

/** A game from a later version may have a ruleset for which there is no text. */
export function rulesetText(id: RulesetId): string {
  return optionalTextIn('rulesets.*', id) ?? id
}

export function shortRulesetText(id: RulesetId): string {
  return optionalTextIn('rulesets.*', `short.${id}`) ?? id
}
