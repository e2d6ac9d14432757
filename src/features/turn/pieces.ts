import { groupBy } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import type { Player, Produced } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import type { Colour } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { countedText, shortUnitText } from '@/text/sentences/units'

/** A unit's picture, and the words under it. */
export interface Piece {
  unit: Id
  colour?: Colour
  text: string
}

export function piecesBought(
  rules: Ruleset,
  buyer: Player,
  bought: readonly Pick<Produced, 'unit' | 'size'>[],
): Piece[] {
  return groupBy(bought, ({ unit, size }) => `${unit} ${size}`).map((items) => {
    const { unit, size } = items[0]
    const count = items.length
    const key = size === 1 ? 'thisTurn.steps' : 'thisTurn.units'
    const text = rules.blocks
      ? t(key, { count, unit: shortUnitText(unit) })
      : countedText(unit, count)
    return { unit, colour: buyer.colour, text }
  })
}
