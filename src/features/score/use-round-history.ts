import { computed, type ComputedRef } from 'vue'
import { statesByRound } from '@/core/ledger/history'
import type { Ledger } from '@/core/ledger/ledger'
import { colourOfSide, sidesOf, type State } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import type { Series } from '@/ui/layout/LineChart.vue'

export interface RoundHistory {
  rounds: ComputedRef<ReturnType<typeof statesByRound>>
  states: ComputedRef<State[]>
  labels: ComputedRef<string[]>
  bySide: (measure: (then: State, side: Id) => number) => Series[]
}

/** The map and each chart ask for the same replay. */
const replayed = new WeakMap<Ledger, ReturnType<typeof statesByRound>>()

function roundsOf(ledger: Ledger): ReturnType<typeof statesByRound> {
  const rounds = replayed.get(ledger) ?? statesByRound(ledger)
  replayed.set(ledger, rounds)
  return rounds
}

/** The game round by round, for a chart or the map. */
export function useRoundHistory(): RoundHistory {
  const { ledger, state, names } = useGame()
  const rounds = computed(() => roundsOf(ledger.value))
  const states = computed(() => rounds.value.map((each) => each.state))
  return {
    rounds,
    states,
    labels: computed(() =>
      rounds.value.map(({ round }) => (round === null ? t('score.start') : String(round))),
    ),
    bySide: (measure) =>
      sidesOf(state.value).map((side) => ({
        name: names.value.side(side).side,
        colour: colourOfSide(state.value, side),
        values: states.value.map((then) => measure(then, side)),
      })),
  }
}
