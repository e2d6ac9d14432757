<script setup lang="ts">
import { computed } from 'vue'
import type { Place, Player } from '@/core/model/state'
import { mongoliaReminder } from '@/core/places/mongolia'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import RuleLink from '@/widgets/rule-links/RuleLink.vue'

/** The books do not know of attacks that failed, so they remind and change no owner. */
const props = defineProps<{ actor: Player; places: readonly Place[] }>()
const { state } = useGame()

const reminder = computed(() => mongoliaReminder(state.value, props.actor.id, props.places))
</script>

<template>
  <div v-if="reminder" class="card row reminder" role="status">
    <p class="grow">{{ t(`mongolia.${reminder}`) }}</p>
    <RuleLink rule="mongolia" />
  </div>
</template>

<style scoped>
/* It is smaller than an alert, because it takes its room from the map. */
.reminder {
  gap: 8px;
  padding: 4px var(--gutter);
  background: var(--warning-wash);
}

p {
  font-size: 0.8125rem;
  line-height: 1.25;
}
</style>
