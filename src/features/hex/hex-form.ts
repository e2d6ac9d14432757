import { defineStore } from 'pinia'
import { computed, reactive, ref } from 'vue'
import {
  isImpassable,
  isLand,
  possibleHex,
  type Hex,
  type Moment,
  type Stack,
} from '@/core/blocks/hex'

const NO_COUNTS = { army: 0, ships: 0, carriers: 0, air: 0, armyCrossing: 0, navyCrossing: 0 }

/** The hex being checked. It outlasts a visit to another tab, and is never stored. */
export const useHexForm = defineStore('hex-form', () => {
  const chosen = reactive<Hex>({ terrain: 'clear', settlement: null, coastal: false })
  const moment = ref<Moment>('moved')
  const counts = reactive({ ...NO_COUNTS })

  const hex = computed(() => possibleHex(chosen))
  const hasWater = computed(() => hex.value.coastal || hex.value.terrain === 'sea')

  /** Counts that the form does not show for this hex do not count. */
  const stack = computed((): Stack => {
    const ashore = isImpassable(chosen.terrain) ? NO_COUNTS : counts
    const afloat = hasWater.value ? counts : NO_COUNTS
    return {
      army: ashore.army,
      air: ashore.air,
      armyCrossing: isLand(chosen.terrain) ? ashore.armyCrossing : 0,
      navy: afloat.ships + afloat.carriers,
      carriers: Array<number>(afloat.carriers).fill(1),
      navyCrossing: afloat.navyCrossing,
    }
  })
  const isCounted = computed(() =>
    Object.values(stack.value).some((count) => typeof count === 'number' && count > 0),
  )

  function toggleCoast(): void {
    chosen.coastal = !hex.value.coastal
    if (!isLand(chosen.terrain)) chosen.terrain = 'clear'
  }

  function clear(): void {
    Object.assign(counts, NO_COUNTS)
  }

  return { chosen, hex, moment, counts, stack, hasWater, isCounted, toggleCoast, clear }
})
