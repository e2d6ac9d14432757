import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { possibleHex, type Hex, type Moment } from '@/core/blocks/hex'
import { NO_COUNTS, NO_CROSSING } from './stack-counts'

/** The hex being checked. It outlasts a visit to another tab, and is never stored. */
export const useHexForm = defineStore('hex-form', () => {
  const chosen = ref<Hex>({ terrain: 'clear', settlement: null, coastal: false })
  const moment = ref<Moment>('moved')
  const counts = ref({ ...NO_COUNTS })
  const crossing = ref({ ...NO_CROSSING })

  function clear(): void {
    counts.value = { ...NO_COUNTS }
    crossing.value = { ...NO_CROSSING }
  }

  return { chosen, hex: computed(() => possibleHex(chosen.value)), moment, counts, crossing, clear }
})
