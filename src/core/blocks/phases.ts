import type { BlockRules } from '../model/ruleset'

export type Phase = 'production' | 'movement' | 'combat' | 'response' | 'supply'

export function phasesOf({ response }: BlockRules): Phase[] {
  const middle: Phase[] =
    response.when === 'before-combat' ? ['response', 'combat'] : ['combat', 'response']
  return ['production', 'movement', ...middle, 'supply']
}
