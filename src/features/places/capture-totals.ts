import { powerIncome } from '@/core/economy/income'
import type { Effect } from '@/core/model/effect'
import { findById, sum } from '@/core/model/lists'
import type { Player, State } from '@/core/model/state'
import { neutralityOf } from '@/core/places/ownership'
import { MEASURES } from '@/core/queries/measures'
import { numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { consequencesOf } from '@/text/sentences/consequences'
import { capitalChanges } from '@/text/sentences/knock-on-changes'

export interface Total {
  label: string
  figure: string
}

/** What some captures come to for the captor's side. Some income is always there, and the rest if they change. */
export function captureTotals(
  effects: readonly Effect[],
  [before, after]: [State, State],
  captor: Player,
): Total[] {
  const gain = (measure: (table: State) => number): number => measure(after) - measure(before)
  const own = gain((table) => powerIncome(table, captor))
  const allied = gain((table) => MEASURES.income(table, captor.side)) - own
  const cities = gain((table) => MEASURES['victory-cities'](table, captor.side))
  const loot = sum(effects, (each) =>
    each.kind === 'money' && each.reason === 'loot' ? each.amount : 0,
  )
  const damaged = effects.filter(({ kind }) => kind === 'damage').length
  return [
    (own !== 0 || allied === 0) && { label: t('capture.totals.income'), figure: signedText(own) },
    allied !== 0 && { label: t('capture.totals.allied'), figure: signedText(allied) },
    loot > 0 && { label: t('capture.totals.loot'), figure: numberText(loot) },
    cities > 0 && {
      label: t('capture.totals.cities', { count: cities }),
      figure: signedText(cities),
    },
    damaged > 0 && {
      label: t('capture.totals.damaged', { count: damaged }),
      figure: numberText(damaged),
    },
  ].filter((total) => total !== false)
}

/** What no figure tells, and nobody should record unawares: a war, a capital, a win or a broken neutrality. */
export function captureWarnings(
  effects: readonly Effect[],
  [before, after]: [State, State],
): string[] {
  const grave = effects.filter((effect) => {
    if (effect.kind !== 'owner') return ['war', 'victory', 'claim'].includes(effect.kind)
    const place = findById(before.places, effect.place)
    return (
      effect.rule === 'liberation' ||
      effect.rule === 'capitals' ||
      (place && neutralityOf(place)?.kind === 'strict')
    )
  })
  return [...capitalChanges(before, after), ...consequencesOf(grave, before, before)].map(
    ({ title }) => title,
  )
}
