<script setup lang="ts">
import * as v from 'valibot'
import { LIMITS } from '@/core/model/limits'
import type { Player } from '@/core/model/state'
import { TypedTextSchema, useForm } from '@/stores/forms'
import { useGame } from '@/stores/game-in-view'
import { usePeople } from '@/stores/people'
import { t } from '@/text/i18n'
import TextField from '@/ui/fields/TextField.vue'
import PeopleChips from '@/widgets/players/PeopleChips.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'

const props = defineProps<{ player: Player }>()
const { scope, names } = useGame()
usePeople().refresh().catch(console.warn)
const draftKey = `played-by-${props.player.id}`
const person = useForm(scope, draftKey, v.object({ person: TypedTextSchema }), () => ({
  person: props.player.playedBy ?? '',
})).field('person')
</script>

<template>
  <ActionSheet
    :title="names.power(player.id)"
    :player="player"
    has-fields
    :action="
      person === null
        ? null
        : { kind: 'seat-player', player: player.id, playedBy: person || undefined }
    "
    :label="t('common.save')"
    :draft-key="draftKey"
  >
    <TextField
      v-model="person"
      :label="t('setup.playedBy')"
      optional
      :max-length="LIMITS.nameLength"
    />
    <PeopleChips
      :chosen="[person ?? '']"
      @pick="({ item }, was) => (person = was ? '' : item.name)"
    />
  </ActionSheet>
</template>
