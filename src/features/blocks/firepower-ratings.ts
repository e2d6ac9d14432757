import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'

/** The firepower that the players have read off their blocks. The app has no such numbers of its own. */
export const useRatings = defineStore('ratings', () => {
  const known = useLocalStorage<Record<string, unknown> | null>('adjutant.ratings', {})

  function get(key: string): number | undefined {
    const value = known.value?.[key]
    return typeof value === 'number' ? value : undefined
  }

  return {
    get,
    set: (key: string, value: number): void =>
      void (known.value = { ...known.value, [key]: value }),
  }
})
