import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { painted } from '@/platform/paint'
import { backend } from '@/storage/backend'
import type { Playthrough } from '@/storage/playthrough'
import { withTimeout } from '@/storage/timeout'

/** No more games than these are in view when Home opens. */
const FIRST_SCREEN = 6

/** The stored games, as summaries. */
export const useGameList = defineStore('game-list', () => {
  const playthroughs = shallowRef<Playthrough[]>([])
  const status = ref<'loading' | 'ready' | 'failed'>('loading')

  const isInMemory = ref(false)

  async function refresh(): Promise<void> {
    try {
      isInMemory.value = (await backend()) === 'memory'
      const { listPlaythroughs } = await import('@/storage/list-playthroughs')
      if (status.value === 'loading') {
        playthroughs.value = await withTimeout(listPlaythroughs(FIRST_SCREEN))
        await painted()
      }
      playthroughs.value = await withTimeout(listPlaythroughs())
      status.value = 'ready'
    } catch (error) {
      console.warn(error)
      status.value = 'failed'
    }
  }

  const games = computed(() =>
    playthroughs.value.filter((playthrough) => playthrough.deletedAt === undefined),
  )
  const deleted = computed(() =>
    playthroughs.value.filter((playthrough) => playthrough.deletedAt !== undefined),
  )

  useEventListener('beforeunload', (event) => {
    if (isInMemory.value && games.value.length > 0) event.preventDefault()
  })

  return { games, deleted, status, isInMemory, refresh }
})
