import {
  Bomb,
  Check,
  Dices,
  Flag,
  FlaskConical,
  Hammer,
  Package,
  Pencil,
  ShoppingCart,
  Skull,
  SlidersHorizontal,
  Star,
  Swords,
  Trophy,
  Users,
  Wrench,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { Action } from '@/core/actions/action'

const KINDS_BY_ICON: [Component, Action['kind'][]][] = [
  [ShoppingCart, ['buy', 'move-order']],
  [Flag, ['capture', 'capture-several']],
  [Swords, ['set-wars']],
  [Bomb, ['raid']],
  [Hammer, ['build', 'upgrade']],
  [FlaskConical, ['research']],
  [Wrench, ['repair']],
  [Package, ['deliver-resource', 'convert-resource', 'mark-supply']],
  [Check, ['end-turn']],
  [Dices, ['settle-initiative']],
  [Skull, ['lose-block', 'count-blocks', 'mark-unit', 'count-losses', 'quick-score']],
  [Users, ['field-army', 'remove-army']],
  [Star, ['answer-grant', 'add-bonus', 'remove-bonus']],
  [SlidersHorizontal, ['change-rules', 'agree-limit']],
  [Trophy, ['finish', 'reopen']],
]

/** All that is not play is an adjustment of some kind. */
export function iconOf({ kind }: Action): Component {
  return KINDS_BY_ICON.find(([, kinds]) => kinds.includes(kind))?.[0] ?? Pencil
}
