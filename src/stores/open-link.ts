import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { turnNameOf } from '@/core/ledger/tap'
import { powerIdOf } from '@/core/model/powers'
import { playerToPlay } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { seatsFromNext } from '@/core/queries/whose-go'
import type { LinkView } from '@/link/link-view'
import { useLinks } from './links'
import { useOpenGame } from './open-game'

/** Who sits where at the open game's table. On one phone nobody has a seat, and nothing is withheld. */
export const useOpenLink = defineStore('open-link', () => {
  const openGame = useOpenGame()
  const links = useLinks()

  const isLinked = computed(() => !!openGame.playthrough?.link)
  const view = computed(() =>
    openGame.playthrough?.link ? links.viewOf(openGame.playthrough.copyId) : undefined,
  )
  const state = computed(() => openGame.ledger?.state)

  function phoneOf(player: Id): LinkView['phones'][number] | undefined {
    const power = state.value && powerIdOf(state.value, player)
    return view.value?.phones.find(({ seats }) => seats.some((seat) => seat === power))
  }

  /** Also while the seats are still being read. */
  function isElsewhere(player: Id): boolean {
    return isLinked.value && (!view.value || phoneOf(player)?.isThis === false)
  }

  /** This phone's players, in the order in which they play next. */
  const ownSeats = computed(() =>
    view.value && state.value
      ? seatsFromNext(state.value).filter(({ id }) => phoneOf(id)?.isThis)
      : [],
  )

  /** The turn in which this phone has chosen to record for another player. */
  const helpsIn = ref<string>()
  const thisTurn = computed(
    () => state.value && `${openGame.playthrough?.copyId} ${turnNameOf(state.value)}`,
  )

  // An undo can bring that turn back.
  watch(thisTurn, () => (helpsIn.value = undefined), { flush: 'sync' })

  /** The player whose own screen shows while another plays. A seat with no phone is played from the first. */
  const waitingSeat = computed(() => {
    const playing = view.value && state.value && !state.value.result && playerToPlay(state.value)
    if (!playing || helpsIn.value === thisTurn.value) return undefined
    const recorder =
      phoneOf(playing.id) ?? view.value?.phones.find((phone) => phone.state !== 'away')
    return recorder?.isThis ? undefined : ownSeats.value[0]
  })

  return {
    isLinked,
    view,
    ownSeats,
    waitingSeat,
    isHelping: computed(() => isLinked.value && helpsIn.value === thisTurn.value),
    phoneOf,
    isElsewhere,
    isOwn: (player: Id): boolean => !!phoneOf(player)?.isThis,
    help: (isHelping: boolean): void =>
      void (helpsIn.value = isHelping ? thisTurn.value : undefined),
  }
})
