import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import * as v from 'valibot'
import { computed } from 'vue'
import type { SecretEvent } from '@/core/ledger/entry'
import type { Id } from '@/core/model/values'
import { useOpenGame } from './open-game'

export const PIN_LENGTH = 4

const PinsSchema = v.fallback(v.record(v.string(), v.optional(v.string())), {})

/**
 * Who may see the open game's secret orders. A PIN stays on this phone and out of backups. Whatever
 * gets round one is written in the log first, so nobody looks unseen.
 */
export const useSecrets = defineStore('secrets', () => {
  const openGame = useOpenGame()
  const stored = useLocalStorage<unknown>('adjutant.pins', {})
  const pins = computed(() => v.parse(PinsSchema, stored.value))

  // By game and not by playthrough, or importing a copy would be a way round.
  const keyOf = (player: Id): string => `${openGame.ledger?.game.id}/${player}`

  function hasPin(player: Id): boolean {
    return pins.value[keyOf(player)] !== undefined
  }

  function isPin(player: Id, typed: string): boolean {
    return pins.value[keyOf(player)] === typed
  }

  /** Whether the game has taken the line. */
  function log(player: Id, event: SecretEvent['event']): boolean {
    const after = openGame.commit(({ state }) => ({
      kind: 'secret',
      player,
      event,
      round: state.turn.round,
    }))
    return after !== null
  }

  /** Without a `pin` it removes theirs. */
  function setPin(player: Id, pin?: string): boolean {
    const key = keyOf(player)
    const isLogged = log(player, pin ? 'pin-set' : 'pin-removed')
    if (isLogged) stored.value = { ...pins.value, [key]: pin }
    return isLogged
  }

  return { hasPin, isPin, setPin, logLook: (player: Id): boolean => log(player, 'looked') }
})
