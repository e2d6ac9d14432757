<script setup lang="ts">
import { Plus, Trash } from '@lucide/vue'
import { computed } from 'vue'
import { useScope } from '@/app/drafts'
import { t } from '@/app/i18n'
import { useNotice } from '@/app/notice'
import { useOverlays } from '@/app/overlays'
import { useShelf } from '@/app/shelves'
import type { ArmyList } from '@/core/model/army'
import { findById } from '@/core/model/lists'
import type { Kept } from '@/storage/shelves'
import ScreenHeader from '@/ui/ScreenHeader.vue'
import { LIBRARY_SCOPE } from './intake'
import IntakeSheet from './IntakeSheet.vue'
import KeptArmies from './KeptArmies.vue'
import ReviewSheet from './ReviewSheet.vue'

const overlays = useOverlays()
const notice = useNotice()
const library = useShelf('armies')
const armies = library.rows
const loaded = useScope(LIBRARY_SCOPE)

const editing = computed(() => findById(armies.value ?? [], overlays.param('army')))

function edit(army: Kept<ArmyList>): void {
  overlays.openSheet('review-army', { army: army.id })
}

async function remove({ id, item }: Kept<ArmyList>): Promise<void> {
  await overlays.closeSheet()
  if (await library.remove(id))
    notice.show(t('library.deleted', item), {
      label: t('common.undo'),
      run: () => library.keep(item, id),
    })
}
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.armies')" rule="army-lists">
      <template #subtitle>
        <p class="small">{{ t('armies.subtitle') }}</p>
      </template>
    </ScreenHeader>
    <main class="body">
      <KeptArmies v-if="armies?.length" :armies="armies" @pick="edit" />
      <p v-else-if="armies" class="card small">{{ t('armies.noneKept') }}</p>
    </main>
    <div class="dock">
      <button type="button" class="button primary" @click="overlays.openSheet('add-army')">
        <Plus :size="20" />{{ t('armies.add') }}
      </button>
    </div>
    <template v-if="loaded">
      <IntakeSheet v-if="overlays.sheet === 'add-army'" :scope="LIBRARY_SCOPE" />
      <ReviewSheet
        v-else-if="overlays.sheet === 'review-army' && (editing || !overlays.param('army'))"
        :kept="editing"
        :scope="LIBRARY_SCOPE"
        :label="t('armies.save')"
        :save="(list) => library.keep(list, editing?.id)"
      >
        <button v-if="editing" type="button" class="button bad" @click="remove(editing)">
          <Trash :size="18" />{{ t('armies.delete') }}
        </button>
      </ReviewSheet>
    </template>
  </div>
</template>
