<script setup lang="ts">
import { ref } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import type { Player } from '@/core/model/state'
import TextField from '@/ui/TextField.vue'
import ActionSheet from '../game/ActionSheet.vue'

const props = defineProps<{ player: Player }>()
const { names } = useGame()
const person = ref<string | null>(props.player.playedBy ?? '')
</script>

<template>
  <ActionSheet
    :title="names.player(player.id)"
    has-fields
    :action="
      person === null
        ? null
        : { kind: 'seat-player', player: player.id, playedBy: person || undefined }
    "
    :label="t('common.save')"
  >
    <TextField v-model="person" :label="t('setup.playedBy')" optional />
  </ActionSheet>
</template>
