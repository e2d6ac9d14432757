import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Copy } from '@/storage/copy'

/** The stored games, as summaries. Storage loads after the first paint. */
export const useLibrary = defineStore('library', () => {
  const copies = shallowRef<Copy[]>([])
  const status = ref<'loading' | 'ready' | 'failed'>('loading')

  async function refresh(): Promise<void> {
    try {
      const { listCopies } = await import('@/storage/catalogue')
      copies.value = await listCopies()
      status.value = 'ready'
    } catch (error) {
      console.warn(error)
      status.value = 'failed'
    }
  }

  const games = computed(() => copies.value.filter((copy) => copy.deletedAt === undefined))
  const deleted = computed(() => copies.value.filter((copy) => copy.deletedAt !== undefined))

  return { games, deleted, status, refresh }
})
