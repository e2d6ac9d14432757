<script setup lang="ts">
import { computed } from 'vue'
import { findById } from '@/core/model/lists'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'

/** Switches a sheet between the economies of a power that has several. */
const props = defineProps<{ player: Player }>()
defineEmits<{ choose: [economy: Id] }>()
const { state, names } = useGame()
const economies = computed(() => economiesOf(state.value, props.player))

function textOf(id: Id): string {
  return `${names.value.player(id)} · ${numberText(findById(economies.value, id)?.treasury ?? 0)}`
}
</script>

<template>
  <SegmentedChoice
    v-if="economies.length > 1"
    :model-value="player.id"
    :label="t('books.economy')"
    :options="economies.map(({ id }) => id)"
    :text="textOf"
    @update:model-value="$emit('choose', $event)"
  />
</template>
