import type { State } from '@/core/model/state'
import type { Prospect } from '@/core/queries/prospects'
import { t } from '../i18n'
import { signedText } from './amounts'
import { namedUnits } from './army-units'
import { namesIn, shortened } from './names'

export interface ProspectWords {
  /** "Blue to win" */
  goal: string
  /** "finish Tactical Squad", each with what it adds. Empty where it cannot be done. */
  steps: { text: string; figure: string }[]
  /** The points that are lacking, which the steps may overshoot. */
  short: string
}

export function prospectWords(state: State, { side, goal, short, blows }: Prospect): ProspectWords {
  const armies = new Set(blows?.map(({ target }) => target.army))
  const names = new Map([...armies].flatMap(namedUnits).map(({ key, name }) => [key, name]))
  return {
    goal: t(`prospects.${goal}`, { side: shortened(namesIn(state).side(side).side) }),
    steps: (blows ?? []).map(({ target: { unit }, to, gain }) => ({
      text: t(`prospects.to-${to}`, { unit: names.get(`${unit.unit} ${unit.part}`) }),
      figure: signedText(gain),
    })),
    short: signedText(short),
  }
}
