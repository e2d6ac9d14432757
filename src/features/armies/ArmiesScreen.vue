<script setup lang="ts">
import { Plus, Trash } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useArmyLibrary } from '@/app/army-library'
import { useDrafts } from '@/app/drafts'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import { findById } from '@/core/model/lists'
import type { KeptArmy } from '@/storage/armies'
import ScreenHeader from '@/ui/ScreenHeader.vue'
import { LIBRARY_SCOPE, readingOf, useIntake } from './intake'
import IntakeSheet from './IntakeSheet.vue'
import KeptArmies from './KeptArmies.vue'
import ReviewSheet from './ReviewSheet.vue'

const overlays = useOverlays()
const library = useArmyLibrary()
const { draft, discard } = useIntake(LIBRARY_SCOPE)
const loaded = ref(false)
void useDrafts()
  .load(LIBRARY_SCOPE)
  .catch(console.warn)
  .then(() => (loaded.value = true))

const editing = computed(() => findById(library.armies ?? [], draft.value.keptAs))

function edit(army: KeptArmy): void {
  draft.value = { reading: readingOf(army.list), keptAs: army.id }
  overlays.openSheet('review-army')
}

async function remove(army: KeptArmy): Promise<void> {
  await overlays.closeSheet()
  discard()
  await library.remove(army)
}
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.armies')" rule="army-lists">
      <template #subtitle>
        <p class="small clip">{{ t('armies.subtitle') }}</p>
      </template>
    </ScreenHeader>
    <main class="body">
      <KeptArmies @pick="edit">
        <p class="card small">{{ t('armies.noneKept') }}</p>
      </KeptArmies>
    </main>
    <div class="dock">
      <button type="button" class="button primary" @click="overlays.openSheet('add-army')">
        <Plus :size="20" />{{ t('armies.add') }}
      </button>
    </div>
    <template v-if="loaded">
      <IntakeSheet v-if="overlays.sheet === 'add-army'" :scope="LIBRARY_SCOPE" />
      <ReviewSheet
        v-else-if="overlays.sheet === 'review-army'"
        :scope="LIBRARY_SCOPE"
        :label="t('armies.save')"
        :save="(list) => library.keep(list, draft.keptAs)"
      >
        <button v-if="editing" type="button" class="button bad" @click="remove(editing)">
          <Trash :size="18" />{{ t('armies.delete') }}
        </button>
      </ReviewSheet>
    </template>
  </div>
</template>
