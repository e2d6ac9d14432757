import { RULESET_IDS } from '@/core/rulesets/manifests'
import { standardOf } from '@/core/rulesets/catalogue'
import { answerFinder } from '@/features/reference/find-answers'
import { loadSearchLanguage } from '@/features/reference/search/search-language'
import { loadAllMessages, setLocale } from '@/text/i18n'

const finders = new Map()

/** The search inside a game, or from Home with that game chosen. */
export async function finderFor(language, game, { isFromHome = false } = {}) {
  await Promise.all([setLocale(language), loadAllMessages()])
  const standard = typeof game === 'string' ? await standardOf(game) : game
  const others = isFromHome ? RULESET_IDS.filter((id) => id !== standard.rules.id) : []
  return answerFinder(
    standard,
    await Promise.all(others.map((id) => standardOf(id))),
    await loadSearchLanguage(language),
  )
}

export async function searchCase({ ruleset, query, answers, language = 'en' }) {
  const key = `${language} ${ruleset}`
  if (!finders.has(key)) finders.set(key, await finderFor(language, ruleset))
  await setLocale(language)
  const first = finders.get(key)(query)[0]?.id
  return { found: answers.includes(first), first }
}
