import type { State } from '@/core/model/state'
import type { BuildingKind, RuleId } from '@/core/model/vocabulary'
import type { StatusWords } from './buildings'
import type { Names } from './names'

export interface Consequence {
  topic:
    | 'building'
    | 'research'
    | 'money'
    | 'income'
    | 'place'
    | 'units'
    | 'loss'
    | 'score'
    | 'victory'
    | 'war'
    | 'objective'
    | 'rules'
  /** Which one, where the topic is a building. */
  building?: BuildingKind
  title: string
  detail?: string
  /** For telling it from another in a list, where its title alone would not. */
  inBrief?: string
  status?: StatusWords
  rule: RuleId
}

export interface Transition {
  before: State
  after: State
  names: Names
}
