<script setup lang="ts">
import { computed, ref } from 'vue'
import { spellingOf, type PersonRow } from '@/core/queries/people'
import { usePeople } from '@/stores/people'
import { t } from '@/text/i18n'

const FIRST = 6

/** The people whom the phone remembers. With none, it is nothing. `chosen` are names. */
const props = defineProps<{ chosen: readonly string[] }>()
defineEmits<{ pick: [person: PersonRow, wasChosen: boolean] }>()
const people = usePeople()

const showsAll = ref(false)
const shown = computed(() => (showsAll.value ? people.offered : people.offered.slice(0, FIRST)))
const isChosen = ({ item }: PersonRow): boolean =>
  props.chosen.some((name) => spellingOf(name) === spellingOf(item.name))
</script>

<template>
  <div v-if="shown.length > 0" class="people" role="group" :aria-label="t('app.people')">
    <button
      v-for="person in shown"
      :key="person.item.name"
      type="button"
      class="button"
      :data-colour="person.item.colour"
      :aria-pressed="isChosen(person)"
      @click="$emit('pick', person, isChosen(person))"
    >
      <span v-if="person.item.colour" class="dot" />{{ person.item.name }}
    </button>
    <button
      v-if="shown.length < people.offered.length"
      type="button"
      class="link"
      @click="showsAll = true"
    >
      {{ t('people.more', { count: people.offered.length - shown.length }) }}
    </button>
  </div>
</template>

<style scoped>
.people {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
}

.button {
  flex: 0 1 auto;
  min-width: 3.25rem;
}

.dot {
  flex: none;
  width: 12px;
  height: 12px;
  border-radius: 3px;
  background: var(--fill);
  box-shadow: 0 0 0 1px var(--card);
}
</style>
