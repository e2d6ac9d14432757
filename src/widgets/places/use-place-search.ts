import { computed, ref, type ComputedRef, type Ref } from 'vue'
import type { Setup } from '@/core/model/setup'
import type { State } from '@/core/model/state'
import { namesIn } from '@/text/sentences/names'
import { placeFinder } from './find-places'

/** `found` is undefined until something is typed, and only then is the index built. */
export function usePlaceSearch<Place extends State['places'][number] | Setup['places'][number]>(
  table: () => State | Setup,
  places: () => readonly Place[],
): { query: Ref<string>; found: ComputedRef<Place[] | undefined> } {
  const query = ref('')
  const find = computed(() => placeFinder(places(), namesIn(table())))
  return {
    query,
    found: computed(() => (query.value.trim() ? find.value(query.value) : undefined)),
  }
}
