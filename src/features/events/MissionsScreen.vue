<script setup lang="ts">
import { Plus, Target } from '@lucide/vue'
import { findById } from '@/core/model/lists'
import { useScope } from '@/stores/drafts'
import { useSavedItems } from '@/stores/saved-items'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import EmptyList from '@/ui/layout/EmptyList.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import MissionSheet from './MissionSheet.vue'

const SCOPE = 'missions'

const sheets = useSheets()
const saved = useSavedItems('missions')
const { rows } = saved
const isLoaded = useScope(SCOPE)
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.missions')" rule="bonuses" />
    <main class="body">
      <div v-if="rows?.length" class="card rows">
        <ListRow
          v-for="{ id, item } in rows"
          :key="id"
          :icon="Target"
          :title="item.name"
          :detail="
            dotted(
              t('limit.points', { count: item.limit }),
              t('missions.bonusCount', { count: item.bonuses.length }),
            )
          "
          @click="sheets.openSheet('mission', { mission: id })"
        />
      </div>
      <EmptyList v-else-if="rows" :icon="Target" :title="t('missions.noneKept')">{{
        t('missions.noneKeptText')
      }}</EmptyList>
    </main>
    <div class="dock">
      <button type="button" class="button primary" @click="sheets.openSheet('mission')">
        <Plus :size="20" />{{ t('missions.new') }}
      </button>
    </div>
    <MissionSheet
      v-if="isLoaded && rows && sheets.isOpen('mission')"
      :key="sheets.address"
      :scope="SCOPE"
      :saved="saved"
      :kept="findById(rows, sheets.param('mission'))"
    />
  </div>
</template>
