<script setup lang="ts">
import { Plus, Shield } from '@lucide/vue'
import { computed } from 'vue'
import type { ArmyList } from '@/core/model/army'
import { findById } from '@/core/model/lists'
import type { SavedRow } from '@/storage/saved-items'
import { useScope } from '@/stores/drafts'
import { useSavedItems } from '@/stores/saved-items'
import type { SAVED_ARMY_SHEET_NAMES } from '@/stores/sheet-names'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import EmptyList from '@/ui/layout/EmptyList.vue'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import { sheet, SheetHost, type SheetList } from '@/widgets/sheets/sheet-host'
import { SAVED_ARMIES_SCOPE } from './army-draft'
import ArmySourceSheet from './ArmySourceSheet.vue'
import SavedArmies from './SavedArmies.vue'
import SavedArmySheet from './SavedArmySheet.vue'

const sheets = useSheets()
const savedArmies = useSavedItems('armies')
const armies = savedArmies.rows
const loaded = useScope(SAVED_ARMIES_SCOPE)

const editing = computed(() => findById(armies.value ?? [], sheets.param('army')))

function edit(army: SavedRow<ArmyList>): void {
  sheets.openSheet('review-saved-army', { army: army.id })
}

const list: SheetList<typeof SAVED_ARMY_SHEET_NAMES> = {
  'add-saved-army': () =>
    sheet(ArmySourceSheet, { scope: SAVED_ARMIES_SCOPE, reviewSheet: ['review-saved-army'] }),
  'review-saved-army': () =>
    editing.value || !sheets.param('army')
      ? sheet(SavedArmySheet, { savedArmies, army: editing.value })
      : undefined,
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
      <EmptyList v-else-if="armies" :icon="Shield" :title="t('armies.noneKept')">{{
        t('armies.noneKeptDetail')
      }}</EmptyList>
    </main>
    <div class="dock">
      <button type="button" class="button primary" @click="sheets.openSheet('add-saved-army')">
        <Plus :size="20" />{{ t('armies.add') }}
      </button>
    </div>
    <SheetHost v-if="loaded" :list="list" />
  </div>
</template>
