import { describe, expect, it } from 'vitest'
import { resultOf } from '@/core/queries/score-sheet'
import { loadAllMessages } from '@/text/i18n'
import { conditionText, pointsText } from '@/text/sentences/army-units'
import { resultWords } from '@/text/sentences/outcome'
import { overLimitText } from '@/text/sentences/parsed-army'
import { shortSide } from '@/text/sentences/short-side'
import { Battle } from '../support/battle'

await loadAllMessages()

describe('a list under review', () => {
  const agreed = { limit: 1500, isAgreed: true, fielded: 0 }

  it.each([
    [1500, undefined, agreed, undefined],
    [1995, undefined, undefined, undefined],
    [1995, 1500, undefined, 'This list is 495 points over its own limit of 1,500.'],
    [1501, 2000, agreed, 'This list is 1 point over the limit of 1,500. You can still use it.'],
    [
      800,
      undefined,
      { ...agreed, fielded: 750 },
      'With this list the side has 1,550, which is 50 points over the limit of 1,500. You can still use it.',
    ],
  ])('of %d points, written for %s, in the game %o', (cost, limit, game, warning) => {
    expect(overLimitText({ units: [{ cost }], limit }, game)).toBe(warning)
  })
})

describe('a result', () => {
  const { state } = new Battle().bonus('a', 100)
  const winner = new Battle().bonus('a', 151).state

  it('gives the scores of a draw, and the lead of a win', () => {
    expect(resultWords(state, resultOf(state))).toEqual({ title: 'Draw', detail: '100 to 0' })
    expect(resultWords(winner, resultOf(winner))).toEqual({ title: 'Blue wins', detail: 'by 151' })
  })

  it('is no outright win when it was conceded', () => {
    expect(resultWords(state, resultOf(state, 'b')).title).toBe('Red wins')
  })
})

it('a count of one takes the singular', () => {
  expect([1, 2].map(pointsText)).toEqual(['1 pt', '2 pts'])
  const imp = { measure: 'wounds', strength: 1, condition: { lost: 1 } }
  expect(conditionText(imp)).toBe('1 of 1 Wound lost')
})

it.each([
  [['Ada', 'Bo'], { side: 'Ada and Bo', count: 2 }],
  [['Bartholomew', 'Maximiliane'], { side: 'Team Bartholomew', count: 1 }],
])('the team of %j is named in few letters, and no name is broken', (names, words) => {
  const players = names.map((name) => ({ id: name, name, side: 'a' }))
  expect(shortSide({ players }, 'a')).toEqual(words)
})
