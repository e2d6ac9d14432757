import { RULE_IDS, type RuleId } from '@/core/model/vocabulary'

/** For each clue, how strongly it speaks for or against some cards. */
export type Weights = Map<string, Map<RuleId, number>>

// A file's first line lists the cards. Each other line is a clue, a space, and two characters for
// each weight: the card's place in that list, and the weight in steps. Digits would be a sixth larger.
const FIRST_CARD = '!'.charCodeAt(0)
const NO_WEIGHT = 'O'.charCodeAt(0)
const STEP = 0.4

export function weightsText(weights: Weights): string {
  const lines = [...weights].map(([clue, cards]) => {
    const pairs = RULE_IDS.map((card, at) => {
      const steps = Math.round((cards.get(card) ?? 0) / STEP)
      return steps === 0 ? '' : String.fromCharCode(FIRST_CARD + at, NO_WEIGHT + steps)
    })
    return `${clue} ${pairs.join('')}`.trim()
  })
  return `${[RULE_IDS.join(' '), ...lines.sort()].join('\n')}\n`
}

export function weightsIn(text: string): Weights {
  const [head = [], ...lines] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(' '))
  const cards = head.map((name) => RULE_IDS.find((id) => id === name))
  return new Map(
    lines.map(([clue = '', pairs = '']) => {
      const weights = (pairs.match(/../g) ?? []).flatMap((pair): [RuleId, number][] => {
        const card = cards[pair.charCodeAt(0) - FIRST_CARD]
        return card ? [[card, (pair.charCodeAt(1) - NO_WEIGHT) * STEP]] : []
      })
      return [clue, new Map(weights)]
    }),
  )
}

/** Scores as shares of one. */
export function chancesOf(scores: readonly number[]): number[] {
  const best = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - best))
  const total = odds.reduce((all, each) => all + each, 0)
  return odds.map((each) => each / total)
}
