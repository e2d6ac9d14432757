<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { useScope } from '@/app/drafts'
import { TypedTextSchema, useForm } from '@/app/forms'
import { t } from '@/app/i18n'
import { useLibrary } from '@/app/library'
import { useOverlays } from '@/app/overlays'
import { renameGame } from '@/app/shelving'
import { LIMITS } from '@/core/model/limits'
import type { Copy } from '@/storage/copy'
import RouteSheet from '@/ui/RouteSheet.vue'
import TextField from '@/ui/TextField.vue'

const props = defineProps<{ copy: Copy }>()
const library = useLibrary()
const overlays = useOverlays()
void library.refresh()

const draft = { scope: 'game-names', key: props.copy.copyId }
const loaded = useScope(draft.scope)
const { field, discard } = useForm(
  draft.scope,
  draft.key,
  v.object({ name: TypedTextSchema }),
  () => ({
    name: props.copy.name,
  }),
)
const name = field('name')
const taken = computed(() =>
  library.games.filter(({ copyId }) => copyId !== props.copy.copyId).map((copy) => copy.name),
)

async function save(): Promise<void> {
  if (!name.value || !(await renameGame(props.copy.copyId, name.value))) return
  await overlays.closeSheet()
  discard()
}
</script>

<template>
  <RouteSheet v-if="loaded" :draft="draft" :title="t('library.renameTitle')" @submit="save">
    <TextField
      v-model="name"
      :label="t('setup.gameName')"
      :taken="taken"
      :max-length="LIMITS.gameNameLength"
    />
    <template #dock>
      <button class="button primary">{{ t('common.save') }}</button>
    </template>
  </RouteSheet>
</template>
