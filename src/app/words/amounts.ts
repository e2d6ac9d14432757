import type { Ruleset } from '@/core/model/ruleset'
import { locale, t } from '../i18n'

export function numberText(value: number): string {
  return value.toLocaleString(locale()).replace('-', '−')
}

export function signedText(value: number): string {
  return value < 0 ? numberText(value) : `+${numberText(Math.abs(value))}`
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
  return t(`standing.${rules.turns?.counted ?? 'turn'}`, { round })
}
