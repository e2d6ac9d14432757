<script setup lang="ts">
import { Plus, Trash } from '@lucide/vue'
import { computed } from 'vue'
import type { ArmyList } from '@/core/model/army'
import { findById } from '@/core/model/lists'
import type { SavedRow } from '@/storage/saved-items'
import { useScope } from '@/stores/drafts'
import { useNotice } from '@/stores/notice'
import { useSavedItems } from '@/stores/saved-items'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import { SAVED_ARMIES_SCOPE } from './army-draft'
import ArmyReviewSheet from './ArmyReviewSheet.vue'
import ArmySourceSheet from './ArmySourceSheet.vue'
import SavedArmies from './SavedArmies.vue'

const sheets = useSheets()
const notice = useNotice()
const savedArmies = useSavedItems('armies')
const armies = savedArmies.rows
const loaded = useScope(SAVED_ARMIES_SCOPE)

const editing = computed(() => findById(armies.value ?? [], sheets.param('army')))

function edit(army: SavedRow<ArmyList>): void {
  sheets.openSheet('review-army', { army: army.id })
}

async function remove({ id, item }: SavedRow<ArmyList>): Promise<void> {
  await sheets.closeSheet()
  if (await savedArmies.remove(id))
    notice.show(t('library.deleted', item), {
      label: t('common.undo'),
      run: () => savedArmies.keep(item, id),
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
      <SavedArmies v-if="armies?.length" :armies="armies" @pick="edit" />
      <p v-else-if="armies" class="card small">{{ t('armies.noneKept') }}</p>
    </main>
    <div class="dock">
      <button type="button" class="button primary" @click="sheets.openSheet('add-army')">
        <Plus :size="20" />{{ t('armies.add') }}
      </button>
    </div>
    <template v-if="loaded">
      <ArmySourceSheet v-if="sheets.sheet === 'add-army'" :scope="SAVED_ARMIES_SCOPE" />
      <ArmyReviewSheet
        v-else-if="sheets.sheet === 'review-army' && (editing || !sheets.param('army'))"
        :kept="editing"
        :scope="SAVED_ARMIES_SCOPE"
        :label="t('armies.save')"
        :save="(list) => savedArmies.keep(list, editing?.id)"
      >
        <button v-if="editing" type="button" class="button bad" @click="remove(editing)">
          <Trash :size="18" />{{ t('armies.delete') }}
        </button>
      </ArmyReviewSheet>
    </template>
  </div>
</template>
