import { useLocalStorage } from '@vueuse/core'
import * as v from 'valibot'
import { IdSchema, type Id } from '@/core/model/values'
import { newId } from '@/platform/random'

/** Gives this phone's id, which stamps its entries. One that has been spoilt is replaced. */
export function useDeviceId(): () => Id {
  const stored = useLocalStorage('adjutant.device', newId())
  return () => {
    if (!v.is(IdSchema, stored.value)) stored.value = newId()
    return stored.value
  }
}
