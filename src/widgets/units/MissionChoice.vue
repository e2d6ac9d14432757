<script setup lang="ts">
import type { Mission } from '@/core/model/mission'
import { useSavedItems } from '@/stores/saved-items'
import { t } from '@/text/i18n'
import SavedChoice from './SavedChoice.vue'

const chosen = defineModel<Mission | undefined>({ required: true })
const { rows } = useSavedItems('missions')
</script>

<template>
  <SavedChoice
    v-model="chosen"
    :label="t('missions.mission')"
    :none="t('missions.none')"
    :saved="rows?.map(({ item }) => item) ?? []"
    :text="({ name }) => name"
  />
</template>
