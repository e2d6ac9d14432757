import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { allLessons } from '@/cli/train-search'
import { trained } from '@/features/reference/search/training'
import { weightsIn, weightsText } from '@/features/reference/search/weights'
import { DIGEST_FILE, digestOf, questionFile } from '../../scripts/lib/search-questions.js'

describe("the search's weights", () => {
  it('were learnt from today’s questions and words, or need `npm run train-search`', async () => {
    expect(digestOf(await allLessons(questionFile))).toBe(readFileSync(DIGEST_FILE, 'utf8'))
  })

  it('refuse an example of a card that its game does not have', async () => {
    await expect(allLessons(() => '[blitz]\nkeep driving')).rejects.toThrow('has no card [blitz]')
  })

  it('favour the card that a clue went with, also once written and read back', () => {
    const among = ['loot', 'repair']
    const lessons = Array(20)
      .fill([
        { clues: ['factory', 'steal'], card: 'loot', among },
        { clues: ['factory', 'mend'], card: 'repair', among },
      ])
      .flat()
    const weights = weightsIn(weightsText(trained(lessons)))
    const leadOfLoot = (clue) =>
      (weights.get(clue)?.get('loot') ?? 0) - (weights.get(clue)?.get('repair') ?? 0)
    expect(leadOfLoot('steal')).toBeGreaterThan(2)
    expect(leadOfLoot('mend')).toBeLessThan(-2)
    expect(Math.abs(leadOfLoot('factory'))).toBeLessThan(1)
  })
})
