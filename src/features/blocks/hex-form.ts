import { defineStore } from 'pinia'
import { computed, reactive, ref } from 'vue'
import { possibleHex, type Hex, type Moment, type Stack } from '@/core/blocks/hex'

const NO_COUNTS = { army: 0, ships: 0, carriers: 0, air: 0, armyCrossing: 0, navyCrossing: 0 }

/** The hex being checked. It outlasts a visit to another tab, and is never stored. */
export const useHexForm = defineStore('hex-form', () => {
  const chosen = ref<Hex>({ terrain: 'clear', settlement: null, coastal: false })
  const moment = ref<Moment>('moved')
  const counts = reactive({ ...NO_COUNTS })

  const hex = computed(() => possibleHex(chosen.value))
  const isWater = computed(() => ['sea', 'shoal'].includes(hex.value.terrain))
  const hasWater = computed(() => hex.value.coastal || isWater.value)

  /** Counts that the form does not show for this hex do not count. */
  const stack = computed((): Stack => {
    const afloat = hasWater.value ? counts : NO_COUNTS
    return {
      army: counts.army,
      air: counts.air,
      armyCrossing: isWater.value ? 0 : counts.armyCrossing,
      navy: afloat.ships + afloat.carriers,
      carriers: Array<number>(afloat.carriers).fill(1),
      navyCrossing: afloat.navyCrossing,
    }
  })
  const isCounted = computed(() =>
    Object.values(stack.value).some((count) => typeof count === 'number' && count > 0),
  )

  function clear(): void {
    Object.assign(counts, NO_COUNTS)
  }

  return { chosen, hex, moment, counts, stack, hasWater, isCounted, clear }
})
