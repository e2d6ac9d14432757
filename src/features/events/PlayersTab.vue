<script setup lang="ts">
import { HardDriveDownload, Settings2, Trash, UserPlus } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { totalOf } from '@/army-lists/common/parsed-army'
import type { Entrant } from '@/core/events/event'
import { LIMITS } from '@/core/model/limits'
import { markEventDeleted } from '@/storage/events'
import { backUpEvent } from '@/stores/backups'
import { NO_EVENT, useEventUnderWay } from '@/stores/event-under-way'
import { useSheets } from '@/stores/sheets'
import { tryWrite } from '@/stores/try-write'
import { numberText, t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import ListRow from '@/ui/layout/ListRow.vue'
import { useEvent } from './open-event'
import PairButton from './PairButton.vue'

const router = useRouter()
const sheets = useSheets()
const underWay = useEventUnderWay()
const { row, state } = useEvent()

const excessOf = ({ army }: Entrant): number => (army ? totalOf(army) - state.value.terms.limit : 0)

async function remove(): Promise<void> {
  const { id } = row.value
  if (!(await tryWrite(() => markEventDeleted(id, Date.now())))) return
  if (underWay.value.id === id) underWay.value = NO_EVENT
  await router.replace('/events')
}
</script>

<template>
  <div class="body">
    <button
      type="button"
      class="button"
      :disabled="state.entrants.length >= LIMITS.entrants"
      @click="sheets.openSheet('add-entrants')"
    >
      <UserPlus :size="18" />{{ t('event.addPlayers') }}
    </button>
    <div v-if="state.entrants.length > 0" class="card rows">
      <ListRow
        v-for="entrant in state.entrants"
        :key="entrant.id"
        :title="entrant.name"
        :detail="dotted(entrant.group, entrant.army?.name)"
        @click="sheets.openSheet('entrant', { player: entrant.id })"
      >
        <span v-if="entrant.hasDropped" class="tag">{{ t('event.dropped') }}</span>
        <span v-else-if="excessOf(entrant) > 0" class="tag bad">{{
          t('event.over', { points: numberText(excessOf(entrant)) })
        }}</span>
      </ListRow>
    </div>
    <div class="card rows">
      <ListRow
        :icon="Settings2"
        :title="t('event.terms')"
        :detail="t('event.termsDetail')"
        @click="sheets.openSheet('event-terms')"
      />
      <ListRow
        :icon="HardDriveDownload"
        :title="t('event.backUp')"
        :detail="t('event.backUpDetail')"
        @click="backUpEvent(row, state.terms.name)"
      />
      <ListRow
        :icon="Trash"
        :title="t('event.delete')"
        :detail="t('event.deleteDetail')"
        @click="remove"
      />
    </div>
  </div>
  <div class="dock"><PairButton /></div>
</template>

<style scoped>
.body {
  flex-basis: 0;
}
</style>
