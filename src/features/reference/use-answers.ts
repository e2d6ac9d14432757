import { computedAsync } from '@vueuse/core'
import { computed, type ComputedRef, type Ref } from 'vue'
import { allStandards } from '@/core/rulesets/catalogue'
import { useNotice } from '@/stores/notice'
import { locale, t } from '@/text/i18n'
import { answerFinder, type Answer } from './find-answers'
import { loadSearchLanguage } from './search/search-language'
import type { ShownRules } from './use-shown-rules'

/** What the query finds. Undefined while there is none, or the search has not yet loaded. */
export function useAnswers(
  { shown, isOwn }: ShownRules,
  query: Ref<string>,
): ComputedRef<Answer[] | undefined> {
  const notice = useNotice()
  const isAsking = computed(() => query.value.trim() !== '')
  const language = computedAsync(() => loadSearchLanguage(locale().replace(/-.*/, '')), undefined, {
    onError: () =>
      notice.show(t('reference.searchFailed'), {
        label: t('app.reload'),
        run: () => location.reload(),
      }),
  })
  /** With no game, a search also finds what only another ruleset has. */
  const standards = computedAsync(async () => (isOwn.value ? [] : allStandards()), [], {
    lazy: true,
  })
  const find = computed(() => {
    const others = standards.value.filter(({ rules }) => rules.id !== shown.value?.rules.id)
    return shown.value && language.value && answerFinder(shown.value, others, language.value)
  })
  return computed(() => (isAsking.value ? find.value?.(query.value) : undefined))
}
