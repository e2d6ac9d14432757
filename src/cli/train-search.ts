import { RULE_IDS, type RuleId, type RulesetId } from '@/core/model/vocabulary'
import { allStandards } from '@/core/rulesets/catalogue'
import { referenceFor } from '@/features/reference/cards/card-texts'
import { cluesIn, STEM_MARK } from '@/features/reference/search/clues'
import { gameWords } from '@/features/reference/search/game-words'
import { readerFor } from '@/features/reference/search/reader'
import { loadSearchLanguage } from '@/features/reference/search/search-language'
import { trained, type Lesson } from '@/features/reference/search/training'
import { weightsText } from '@/features/reference/search/weights'
import { loadAllMessages, setLocale } from '@/text/i18n'
import { LANGUAGES } from '@/text/languages'

/** Gives the text of a language's questions about a game. */
type QuestionFiles = (language: string, game: RulesetId) => string

/** The campaign has all the block game's cards, and ends in its own way. */
const BORROWED: Partial<Record<RulesetId, { from: RulesetId; except: RuleId[] }>> = {
  'block-campaign': { from: 'victory', except: ['ending'] },
}

/** A line `[card]` starts that card's questions. */
function questionsIn(file: string): [RuleId, string][] {
  return [...file.matchAll(/^\[(.+)\]([^[]*)/gm)].flatMap(([, name, lines = '']) => {
    const card = RULE_IDS.find((id) => id === name)
    if (!card) throw new Error(`There is no card [${name}]`)
    return lines
      .split('\n')
      .flatMap((line): [RuleId, string][] => (line.trim() ? [[card, line]] : []))
  })
}

async function lessonsIn(language: string, fileOf: QuestionFiles): Promise<Lesson[]> {
  await Promise.all([setLocale(language), loadAllMessages()])
  const { stemmer, phrases } = await loadSearchLanguage(language)
  const games = await allStandards()
  return games.flatMap(({ rules, setup }) => {
    const { read } = readerFor(stemmer, phrases, gameWords(rules, setup))
    const cards = referenceFor(rules, setup)
    const among = cards.map(({ id }) => id)
    const borrowed = BORROWED[rules.id]
    const questions = [
      ...questionsIn(fileOf(language, rules.id)),
      ...questionsIn(borrowed ? fileOf(language, borrowed.from) : '').filter(
        ([card]) => !borrowed?.except.includes(card),
      ),
    ]
    return questions.map(([card, question]) => {
      if (!among.includes(card)) throw new Error(`${rules.id} has no card [${card}]`)
      const clues = cluesIn(read(question))
      return {
        card,
        among,
        clues: clues.map((clue) => (clue.startsWith(STEM_MARK) ? language + clue : clue)),
      }
    })
  })
}

export async function allLessons(fileOf: QuestionFiles): Promise<Lesson[]> {
  const lessons: Lesson[] = []
  for (const language of LANGUAGES) lessons.push(...(await lessonsIn(language, fileOf)))
  return lessons
}

/** The text of each file of weights, by name: one for the ideas, and one for each language's stems, which is read on from it and so lists no cards. */
export function weightFiles(lessons: readonly Lesson[]): Record<string, string> {
  const all = [...trained(lessons)]
  const ownOf = (language: string): typeof all =>
    all.flatMap(([clue, weights]): typeof all =>
      clue.startsWith(language + STEM_MARK) ? [[clue.slice(language.length), weights]] : [],
    )
  return {
    ideas: weightsText(new Map(all.filter(([clue]) => !clue.includes(STEM_MARK)))),
    ...Object.fromEntries(
      LANGUAGES.map((each) => [each, weightsText(new Map(ownOf(each))).replace(/.*\n/, '')]),
    ),
  }
}
