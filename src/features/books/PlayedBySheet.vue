<script setup lang="ts">
import * as v from 'valibot'
import { TypedTextSchema, useForm } from '@/app/forms'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import type { Player } from '@/core/model/state'
import TextField from '@/ui/TextField.vue'
import ActionSheet from '../game/ActionSheet.vue'

const props = defineProps<{ player: Player }>()
const { scope, names } = useGame()
const draftKey = `played-by-${props.player.id}`
const person = useForm(scope, draftKey, v.object({ person: TypedTextSchema }), () => ({
  person: props.player.playedBy ?? '',
})).field('person')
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
    :draft-key="draftKey"
  >
    <TextField v-model="person" :label="t('setup.playedBy')" optional />
  </ActionSheet>
</template>
