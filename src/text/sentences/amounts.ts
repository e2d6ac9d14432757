import { roundWordOf, type Ruleset } from '@/core/model/ruleset'
import { formatFor, numberText, t } from '../i18n'

export function signedText(value: number): string {
  return value < 0 ? numberText(value) : `+${numberText(Math.abs(value))}`
}

/** A mean, to one decimal place. */
export function meanText(value: number): string {
  return formatFor(
    'mean',
    (tag) => new Intl.NumberFormat(tag, { maximumFractionDigits: 1 }),
  ).format(value)
}

/** Only what is as good as certain reads 0% or 100%. */
export function chanceText(chance: number): string {
  const [dust, least] = [1e-8, 0.001]
  const { format: percent } = formatFor(
    'percent',
    (tag) => new Intl.NumberFormat(tag, { style: 'percent', maximumFractionDigits: 1 }),
  )
  if (chance > dust && chance < least) return t('odds.under', { chance: percent(least) })
  if (chance < 1 - dust && chance > 1 - least) return t('odds.over', { chance: percent(1 - least) })
  return percent(chance)
}

export function currencyText(rules: Ruleset): string {
  return rules.treasury ? t(`currency.${rules.treasury.currency}`) : ''
}

export function moneyText(rules: Ruleset, amount: number): string {
  return t('common.money', { amount: numberText(amount), currency: currencyText(rules) })
}

export function changeText(from: number, to: number): string {
  return t('common.change', { from: numberText(from), to: numberText(to) })
}

/** "Turn 3" or "Round 3", as the ruleset counts. */
export function roundText(rules: Ruleset, round: number): string {
  return t(`standing.${roundWordOf(rules)}`, { round })
}
