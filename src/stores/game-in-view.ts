import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue'
import type { Action } from '@/core/actions/action'
import { isPastLastRound } from '@/core/endings/endings'
import type { Ledger } from '@/core/ledger/ledger'
import { playerToPlay, type State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { moneyText } from '@/text/sentences/amounts'
import { namesIn, type Names } from '@/text/sentences/names'
import { PAST_SCOPE } from './drafts'

/** What every screen and sheet inside a game reads. */
export interface GameInView {
  copyId: Id
  /** Where its forms keep their drafts. */
  scope: string
  /** The action that a form should start from: one that is being edited, or was just undone. */
  former: ComputedRef<Action | undefined>
  isPast: boolean
  ledger: ComputedRef<Ledger>
  state: ComputedRef<State>
  names: ComputedRef<Names>
  toPlay: ComputedRef<State['players'][number] | undefined>
  /** The one to play, unless the game is finished or out of turns. */
  playing: GameInView['toPlay']
  money: (amount: number) => string
}

const KEY: InjectionKey<GameInView> = Symbol('open game')

export function provideGame(
  copyId: Id,
  current: () => Ledger,
  past?: { editing?: Action },
): GameInView {
  const ledger = computed(current)
  const state = computed(() => ledger.value.state)
  const toPlay = computed(() => playerToPlay(state.value))
  const game: GameInView = {
    copyId,
    scope: past ? PAST_SCOPE : copyId,
    former: computed(() => {
      const undone = ledger.value.undone?.top.entry
      return past?.editing ?? (undone?.kind === 'act' ? undone.step.action : undefined)
    }),
    isPast: !!past,
    ledger,
    state,
    names: computed(() => namesIn(state.value)),
    toPlay,
    playing: computed(() =>
      state.value.result || isPastLastRound(state.value) ? undefined : toPlay.value,
    ),
    money: (amount) => moneyText(state.value.rules, amount),
  }
  provide(KEY, game)
  return game
}

/** The action of one of these kinds that is being edited, if one is. */
export function useEdited<Kind extends Action['kind']>(
  ...kinds: Kind[]
): Extract<Action, { kind: Kind }> | undefined {
  const { former, isPast } = useGame()
  const isWanted = (action?: Action): action is Extract<Action, { kind: Kind }> =>
    kinds.some((kind) => kind === action?.kind)
  const action = former.value
  return isPast && isWanted(action) ? action : undefined
}

export function useGame(): GameInView {
  const game = inject(KEY)
  if (!game) throw new Error('This component belongs inside a game')
  return game
}
