<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import { replayEvent } from '@/core/events/changes'
import { isOver } from '@/core/events/standings'
import { markEventDeleted, readEvent, type EventRow } from '@/storage/events'
import { watchQuery } from '@/storage/watch-query'
import { useDrafts } from '@/stores/drafts'
import { NO_EVENT, useEventUnderWay } from '@/stores/event-under-way'
import { failureText, tryWrite } from '@/stores/try-write'
import { t } from '@/text/i18n'
import MessageScreen from '@/widgets/screens/MessageScreen.vue'
import EventFrame from './EventFrame.vue'
import { scopeOf } from './open-event'

const props = defineProps<{ id: string; page?: string }>()
const drafts = useDrafts()

const row = shallowRef<EventRow>()
const fault = ref<string>()

watch(
  () => props.id,
  (id, _, onCleanup) => {
    row.value = fault.value = undefined
    const loaded = drafts.load(scopeOf(id)).catch(console.warn)
    // An event that vanishes from storage stays on screen, and its next change stores it again.
    async function show(stored: EventRow | undefined): Promise<void> {
      await loaded
      if (id !== props.id) return
      row.value = stored ?? row.value
      fault.value = row.value ? undefined : t('event.missing')
    }
    onCleanup(
      watchQuery(
        () => readEvent(id),
        show,
        (error) => (fault.value = failureText(error)),
      ),
    )
  },
  { immediate: true },
)

const underWay = useEventUnderWay()
watch([row, fault], ([stored]) => {
  const state = stored && !stored.deletedAt && replayEvent(stored.item)?.state
  if (state && !isOver(state)) underWay.value = { id: props.id, name: state.terms.name }
  else if ((stored ?? fault.value) && underWay.value.id === props.id) underWay.value = NO_EVENT
})
</script>

<template>
  <MessageScreen v-if="row?.deletedAt" :title="t('app.events')" :text="t('event.isDeleted')">
    <button type="button" class="button" @click="tryWrite(() => markEventDeleted(id, undefined))">
      {{ t('library.restore') }}
    </button>
  </MessageScreen>
  <EventFrame v-else-if="row" :key="row.id" :stored="row" :page="page || 'round'" />
  <MessageScreen v-else-if="fault" :title="t('app.events')" :text="fault" />
</template>
