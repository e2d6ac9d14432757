<script setup lang="ts">
import type { RuleId } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'
import type { RuleCardText } from './card-texts'

defineProps<{ cards: readonly RuleCardText[] }>()
const emit = defineEmits<{ open: [id: RuleId] }>()
</script>

<template>
  <template v-if="cards.length > 0">
    <h3 class="heading">{{ t('reference.related') }}</h3>
    <div class="card rows">
      <ListRow v-for="{ id, title } in cards" :key="id" :title="title" @click="emit('open', id)" />
    </div>
  </template>
</template>
