<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { reportOf } from '@/core/events/fixtures'
import type { Fixture } from '@/core/model/mission'
import { writeDataCode } from '@/formats/files/data-code'
import { readEvents } from '@/storage/events'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import DataCode from '@/widgets/codes/DataCode.vue'

/** A finished battle's way back to its event: straight there on the organiser's phone, and otherwise by a code. */
const props = defineProps<{ fixture: Fixture }>()
const { state } = useGame()

const contents = computed(() => {
  const report = reportOf(props.fixture, state.value)
  return report && ({ kind: 'report', report } as const)
})
const address = computedAsync(async () => {
  const code = contents.value && (await writeDataCode(contents.value))
  const { rows } = await readEvents()
  const event = rows.find(({ item, deletedAt }) => item.id === props.fixture.event && !deletedAt)
  return event ? { path: `/event/${event.id}`, query: { sheet: 'scan-result', code } } : null
})
</script>

<template>
  <RouterLink v-if="address" :to="address" class="button primary screen-only">{{
    t('event.enterIn', { name: fixture.eventName })
  }}</RouterLink>
  <DataCode
    v-else-if="contents && address === null"
    class="screen-only"
    :contents="contents"
    :title="t('event.showOrganiser')"
  >
    {{ t('event.roundOfEvent', { name: fixture.eventName, round: fixture.round }) }}
  </DataCode>
</template>
