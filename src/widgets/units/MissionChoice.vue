<script setup lang="ts">
import { computed } from 'vue'
import { sameData } from '@/core/model/lists'
import type { Mission } from '@/core/model/mission'
import { useSavedItems } from '@/stores/saved-items'
import { t } from '@/text/i18n'
import SelectField from '@/ui/fields/SelectField.vue'

/** One of the saved missions, or none. With none saved and none chosen, it is nothing. */
const chosen = defineModel<Mission | undefined>({ required: true })
const { rows } = useSavedItems('missions')

/** The chosen one is a copy, which may have been changed or deleted since. */
const missions = computed(() => {
  const saved = rows.value?.map(({ item }) => item) ?? []
  return !chosen.value || saved.some((each) => sameData(each, chosen.value))
    ? saved
    : [chosen.value, ...saved]
})
</script>

<template>
  <SelectField
    v-if="missions.length > 0"
    :model-value="String(missions.findIndex((each) => sameData(each, chosen)))"
    :label="t('missions.mission')"
    :options="[
      { id: '-1', text: t('missions.none') },
      ...missions.map(({ name }, at) => ({ id: String(at), text: name })),
    ]"
    @update:model-value="chosen = missions[Number($event)]"
  />
</template>
