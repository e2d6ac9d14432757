const CATEGORIES = ['zero', 'one', 'two', 'few', 'many', 'other'] as const

/** The plural forms that a text has in this language, in the order in which they are written. */
export function pluralForms(rules: Intl.PluralRules): Intl.LDMLPluralRule[] {
  const { pluralCategories } = rules.resolvedOptions()
  // French, Spanish and others keep "many" for round millions, which nobody counts at a table.
  const isForMillions = rules.select(1_000_000) === 'many' && rules.select(1_000_011) !== 'many'
  return CATEGORIES.filter(
    (form) => pluralCategories.includes(form) && !(form === 'many' && isForMillions),
  )
}

/** Picks one of a text's forms. If it has one more than the language, its first is for none. */
export function pluralRule(locale: string): (count: number, written: number) => number {
  let rules: Intl.PluralRules | undefined
  let forms: Intl.LDMLPluralRule[] | undefined
  return (count, written) => {
    // They are slow to make, and Home can do without.
    rules ??= new Intl.PluralRules(locale)
    forms ??= pluralForms(rules)
    const hasNone = written > forms.length
    if (hasNone && count === 0) return 0
    const form = forms.indexOf(rules.select(count))
    return form < 0 ? written - 1 : Math.min(form + (hasNone ? 1 : 0), written - 1)
  }
}
