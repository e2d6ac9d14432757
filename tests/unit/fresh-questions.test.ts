import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { searchCase } from '../support/search-adapter'

// These measure the search. Copying one into the examples would spoil that, so none is named here.
const QUESTIONS = readFileSync('tests/support/fresh-questions.tsv', 'utf8')
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split('\t'))
  .map(([language, ruleset, cards, query]) => ({
    language,
    ruleset,
    answers: cards.split(','),
    query,
  }))

describe('questions that the search was not tuned on', () => {
  it.each([
    ['en', 0.9],
    ['de', 0.8],
    ['fr', 0.8],
  ])('get a right card first (%s)', async (language, leastShare) => {
    const asked = QUESTIONS.filter((each) => each.language === language)
    let right = 0
    for (const each of asked) right += Number((await searchCase(each)).found)
    console.info(`${language}: ${right} of ${asked.length}`)
    expect(right / asked.length).toBeGreaterThanOrEqual(leastShare)
  })
})
