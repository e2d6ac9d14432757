import type { State } from '@/core/model/state'
import type { Loss } from '@/core/model/vocabulary'
import type { Prospect } from '@/core/queries/prospects'
import { t } from '../i18n'
import { signedText } from './amounts'
import { namedUnits } from './army-units'
import { shortSide } from './short-side'

export interface ProspectWords {
  /** "Blue needs 23 more to win" */
  need: string
  /** "kill Tactical Squad", each with what it adds. Empty where it cannot be done. */
  steps: { to: Loss; text: string; figure: string }[]
}

export function prospectWords(state: State, { side, goal, short, blows }: Prospect): ProspectWords {
  const armies = new Set(blows?.map(({ target }) => target.army))
  const names = new Map([...armies].flatMap(namedUnits).map(({ key, name }) => [key, name]))
  return {
    need: t(`prospects.${goal}`, { ...shortSide(state, side), points: short }),
    steps: (blows ?? []).map(({ target: { unit }, to, gain }) => ({
      to,
      text: t(`prospects.to-${to}`, { unit: names.get(`${unit.unit} ${unit.part}`) }),
      figure: signedText(gain),
    })),
  }
}
