import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { backend } from '@/storage/backend'
import type { Copy } from '@/storage/copy'
import { painted } from './paint'
import { inTime } from './patience'

/** No more games than these are in view when Home opens. */
const FIRST_SCREEN = 6

/** The stored games, as summaries. */
export const useLibrary = defineStore('library', () => {
  const copies = shallowRef<Copy[]>([])
  const status = ref<'loading' | 'ready' | 'failed'>('loading')

  const isInMemory = ref(false)

  async function refresh(): Promise<void> {
    try {
      isInMemory.value = (await backend()) === 'memory'
      const { listCopies } = await import('@/storage/catalogue')
      if (status.value === 'loading') {
        copies.value = await inTime(listCopies(FIRST_SCREEN))
        await painted()
      }
      copies.value = await inTime(listCopies())
      status.value = 'ready'
    } catch (error) {
      console.warn(error)
      status.value = 'failed'
    }
  }

  const games = computed(() => copies.value.filter((copy) => copy.deletedAt === undefined))
  const deleted = computed(() => copies.value.filter((copy) => copy.deletedAt !== undefined))

  useEventListener('beforeunload', (event) => {
    if (isInMemory.value && games.value.length > 0) event.preventDefault()
  })

  return { games, deleted, status, isInMemory, refresh }
})
