<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import type { Playthrough } from '@/storage/playthrough'
import { useScope } from '@/stores/drafts'
import { TypedTextSchema, useForm } from '@/stores/forms'
import { useGameList } from '@/stores/game-list'
import { renameGame } from '@/stores/game-list-edits'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import TextField from '@/ui/fields/TextField.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

const props = defineProps<{ playthrough: Playthrough }>()
const gameList = useGameList()
const sheets = useSheets()
void gameList.refresh()

const draft = { scope: 'game-names', key: props.playthrough.copyId }
const loaded = useScope(draft.scope)
const { field, discard } = useForm(
  draft.scope,
  draft.key,
  v.object({ name: TypedTextSchema }),
  () => ({
    name: props.playthrough.name,
  }),
)
const name = field('name')
const taken = computed(() =>
  gameList.games
    .filter(({ copyId }) => copyId !== props.playthrough.copyId)
    .map((playthrough) => playthrough.name),
)

async function save(): Promise<void> {
  if (!name.value || !(await renameGame(props.playthrough.copyId, name.value))) return
  await sheets.closeSheet()
  discard()
}
</script>

<template>
  <AppSheet v-if="loaded" :draft="draft" :title="t('library.renameTitle')" @submit="save">
    <TextField
      v-model="name"
      :label="t('setup.gameName')"
      :taken="taken"
      :max-length="LIMITS.gameNameLength"
    />
    <template #dock>
      <button class="button primary">{{ t('common.save') }}</button>
    </template>
  </AppSheet>
</template>
