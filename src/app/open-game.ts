import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue'
import type { Ledger } from '@/core/ledger/ledger'
import { findById } from '@/core/model/lists'
import type { State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { moneyText } from './words/amounts'
import { namesIn, type Names } from './words/names'

/** What every screen and sheet inside a game reads. */
export interface OpenGame {
  copyId: Id
  ledger: ComputedRef<Ledger>
  state: ComputedRef<State>
  names: ComputedRef<Names>
  toPlay: ComputedRef<State['players'][number] | undefined>
  money: (amount: number) => string
}

const KEY: InjectionKey<OpenGame> = Symbol('open game')

export function provideGame(copyId: Id, current: () => Ledger): OpenGame {
  const ledger = computed(current)
  const state = computed(() => ledger.value.state)
  const game: OpenGame = {
    copyId,
    ledger,
    state,
    names: computed(() => namesIn(state.value)),
    toPlay: computed(() => findById(state.value.players, state.value.turn.player)),
    money: (amount) => moneyText(state.value.rules, amount),
  }
  provide(KEY, game)
  return game
}

export function useGame(): OpenGame {
  const game = inject(KEY)
  if (!game) throw new Error('This component belongs inside a game')
  return game
}
