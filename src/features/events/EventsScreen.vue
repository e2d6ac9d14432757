<script setup lang="ts">
import { Plus, Trophy } from '@lucide/vue'
import { computed, onScopeDispose, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { replayEvent } from '@/core/events/changes'
import { USUAL_TERMS, type Terms } from '@/core/events/event'
import { askToPersist } from '@/platform/persistent-storage'
import { newId } from '@/platform/random'
import { markEventDeleted, putEvent, readEvents, type EventRow } from '@/storage/events'
import { watchQuery } from '@/storage/watch-query'
import { useScope } from '@/stores/drafts'
import { useLastPointLimit } from '@/stores/last-point-limit'
import { useSheets } from '@/stores/sheets'
import { failureText, tryWrite } from '@/stores/try-write'
import { t } from '@/text/i18n'
import { dayText } from '@/text/sentences/dates'
import { dotted } from '@/text/sentences/names'
import EmptyList from '@/ui/layout/EmptyList.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import TermsSheet from './TermsSheet.vue'

const SCOPE = 'events'

const router = useRouter()
const sheets = useSheets()
const isLoaded = useScope(SCOPE)
const usual = { ...USUAL_TERMS, name: t('event.usualName'), limit: useLastPointLimit().value }

const rows = shallowRef<EventRow[]>()
const fault = ref<string>()
onScopeDispose(
  watchQuery(
    readEvents,
    ({ rows: read, unread }) => {
      rows.value = read
      fault.value = unread.length > 0 ? t('event.unreadable', { count: unread.length }) : undefined
    },
    (error) => (fault.value = failureText(error)),
  ),
)

const listed = computed(() =>
  (rows.value ?? []).flatMap(({ id, item, updatedAt, deletedAt }) => {
    const state = replayEvent(item)?.state
    if (!state) return []
    const { terms, rounds, entrants } = state
    const stage =
      rounds.length > 0 &&
      t('game.roundOfLast', { round: rounds.length, last: Math.max(rounds.length, terms.rounds) })
    return {
      id,
      deletedAt,
      name: terms.name,
      detail: dotted(t('event.playerCount', { count: entrants.length }), stage, dayText(updatedAt)),
    }
  }),
)
const kept = computed(() => listed.value.filter(({ deletedAt }) => !deletedAt))
const deleted = computed(() => listed.value.filter(({ deletedAt }) => deletedAt))

let isCreating = false
async function create(terms: Terms): Promise<boolean> {
  if (isCreating) return false
  isCreating = true
  const id = newId(6)
  void askToPersist()
  isCreating = await tryWrite(() =>
    putEvent({ id, updatedAt: Date.now(), item: { id, terms, changes: [] } }),
  )
  if (!isCreating) return false
  await sheets.closeSheet()
  await router.push(`/event/${id}/players`)
  return true
}
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.events')" rule="unit-points" />
    <main class="body">
      <AlertCard v-if="fault" tone="bad">{{ fault }}</AlertCard>
      <div v-if="kept.length > 0" class="card rows">
        <ListRow
          v-for="{ id, name, detail } in kept"
          :key="id"
          :icon="Trophy"
          :title="name"
          :detail="detail"
          :to="`/event/${id}`"
        />
      </div>
      <EmptyList v-else-if="rows" :icon="Trophy" :title="t('event.none')">{{
        t('event.noneText')
      }}</EmptyList>
      <template v-if="deleted.length > 0">
        <h2 class="heading">{{ t('event.deleted') }}</h2>
        <ul class="card rows">
          <li v-for="{ id, name, detail } in deleted" :key="id" class="row">
            <span class="grow"
              ><span class="row-title">{{ name }}</span
              ><span class="small">{{ detail }}</span></span
            >
            <button
              type="button"
              class="button"
              @click="tryWrite(() => markEventDeleted(id, undefined))"
            >
              {{ t('library.restore') }}
            </button>
          </li>
        </ul>
      </template>
    </main>
    <div class="dock">
      <button type="button" class="button primary" @click="sheets.openSheet('new-event')">
        <Plus :size="20" />{{ t('event.new') }}
      </button>
    </div>
    <TermsSheet
      v-if="isLoaded && sheets.isOpen('new-event')"
      :title="t('event.new')"
      :label="t('event.create')"
      :scope="SCOPE"
      :terms="usual"
      :save="create"
    />
  </div>
</template>
