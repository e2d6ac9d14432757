import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { ArmyList } from '@/core/model/army'
import { findById } from '@/core/model/lists'
import type { Person } from '@/core/model/person'
import type { Setup } from '@/core/model/setup'
import { findPerson } from '@/core/queries/people'
import { newId } from '@/platform/random'
import { rememberPeople, withPeopleAt, type Named } from '@/storage/people'
import { readSavedItems, type SavedRow } from '@/storage/saved-items'
import { useGameList } from './game-list'
import { sampleOf } from './sample-id'

/** Who plays on this phone: those who are stored, and those whom only an older game names. */
export const usePeople = defineStore('people', () => {
  const gameList = useGameList()
  const stored = shallowRef<SavedRow<Person>[]>([])
  const armies = shallowRef<SavedRow<ArmyList>[]>([])

  /** A power's own name is no person's. */
  const seatsInGames = computed(() =>
    gameList.games.flatMap((game) => {
      const { players = [], sides = [] } = sampleOf(game) ? {} : (game.summary ?? {})
      return players.flatMap((seat) =>
        sides.length === 0 || seat.playedBy ? { ...seat, at: game.updatedAt } : [],
      )
    }),
  )
  /** Whoever played last comes first. */
  const all = computed(() =>
    withPeopleAt(stored.value, seatsInGames.value, newId).sort((a, b) => b.updatedAt - a.updatedAt),
  )

  async function refresh(): Promise<void> {
    const [people, lists] = await Promise.all([readSavedItems('people'), readSavedItems('armies')])
    stored.value = people.rows
    armies.value = lists.rows
  }

  /** A game starts even if its people cannot be noted. */
  async function remember(
    seats: readonly (Named & { list?: ArmyList })[],
  ): Promise<(string | undefined)[]> {
    const isAnyNamed = seats.some(({ name, playedBy }) => playedBy ?? typeof name === 'string')
    return isAnyNamed
      ? rememberPeople(seats, newId, Date.now()).catch(
          (error: unknown) => (console.warn(error), []),
        )
      : []
  }

  async function withPeopleNoted(setup: Setup): Promise<Setup> {
    const ids = await remember(setup.players)
    return {
      ...setup,
      players: setup.players.map((player, at) =>
        ids[at] ? { ...player, person: ids[at] } : player,
      ),
    }
  }

  return {
    all,
    seatsInGames,
    armies,
    offered: computed(() => all.value.filter(({ item }) => !item.isHidden)),
    usualArmyOf: (name: string): ArmyList | undefined =>
      findById(armies.value, findPerson(all.value, name)?.item.army)?.item,
    refresh,
    remember,
    withPeopleNoted,
  }
})
