<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import type { Player } from '@/core/model/state'
import { TypedTextSchema, useForm } from '@/stores/forms'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import TextField from '@/ui/fields/TextField.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'

const props = defineProps<{ player: Player }>()
const { scope, state, names } = useGame()

const current = names.value.player(props.player.id)
const draftKey = `rename-${props.player.id}`
const name = useForm(scope, draftKey, v.object({ name: TypedTextSchema }), () => ({
  name: names.value.player(props.player.id),
})).field('name')
const taken = computed(() =>
  state.value.players
    .filter(({ id }) => id !== props.player.id)
    .map(({ id }) => names.value.player(id)),
)
</script>

<template>
  <ActionSheet
    :title="t('books.rename', { player: current })"
    :player="player"
    :has-fields="name !== current"
    :action="name && name !== current ? { kind: 'rename-player', player: player.id, name } : null"
    :label="t('common.rename')"
    :draft-key="draftKey"
  >
    <TextField
      v-model="name"
      :label="t('fields.name')"
      :taken="taken"
      :max-length="LIMITS.nameLength"
    />
  </ActionSheet>
</template>
