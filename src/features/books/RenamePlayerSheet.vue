<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import type { Player } from '@/core/model/state'
import TextField from '@/ui/TextField.vue'
import ActionSheet from '../game/ActionSheet.vue'

const props = defineProps<{ player: Player }>()
const { state, names } = useGame()

const current = names.value.player(props.player.id)
const name = ref<string | null>(current)
const taken = computed(() =>
  state.value.players
    .filter(({ id }) => id !== props.player.id)
    .map(({ id }) => names.value.player(id)),
)
</script>

<template>
  <ActionSheet
    :title="t('books.rename', { player: current })"
    :has-fields="name !== current"
    :action="name && name !== current ? { kind: 'rename-player', player: player.id, name } : null"
    :label="t('common.rename')"
  >
    <TextField v-model="name" :label="t('fields.name')" :taken="taken" />
  </ActionSheet>
</template>
