<script setup lang="ts">
import { ArrowLeftRight, Eraser, QrCode, Swords } from '@lucide/vue'
import * as v from 'valibot'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { EventTable, GameResult } from '@/core/events/event'
import { briefingFor } from '@/core/events/fixtures'
import { lastMeeting } from '@/core/events/seating'
import { LIMITS } from '@/core/model/limits'
import { findById } from '@/core/model/lists'
import { sameData } from '@/core/model/plain-data'
import { battleFor } from '@/stores/event-battle'
import { TypedNumberSchema, useForm } from '@/stores/forms'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { tableOutcomeText } from '@/text/sentences/events'
import { dotted, shortened } from '@/text/sentences/names'
import NumberField from '@/ui/fields/NumberField.vue'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import DataCode from '@/widgets/codes/DataCode.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { useEvent } from './open-event'

const FormSchema = v.object({
  first: TypedNumberSchema,
  second: TypedNumberSchema,
  concededBy: v.nullable(v.string()),
})

const props = defineProps<{ round: number; number: number; table: EventTable }>()
const router = useRouter()
const sheets = useSheets()
const { row, state, scope, nameOf, record } = useEvent()

const { players } = props.table
const draftKey = `result-${props.round}-${players.join('-')}`
const { form, field, discard } = useForm(scope, draftKey, FormSchema, () => {
  const { scores: [first = null, second = null] = [], concededBy = null } = props.table.result ?? {}
  return { first, second, concededBy }
})
const [totals, concededBy] = [[field('first'), field('second')], field('concededBy')]

/** A game that was conceded needs no totals. */
const result = computed((): GameResult | undefined => {
  const { first, second, concededBy: loser } = form.value
  if (!loser && (first === null || second === null)) return undefined
  return { players, scores: [first ?? 0, second ?? 0], concededBy: loser ?? undefined }
})
const briefing = computed(() => briefingFor(row.value.item.id, state.value, props.round, players))
const met = computed(() => lastMeeting(state.value, props.round, players))
const showsCode = ref(false)

async function save(): Promise<void> {
  const made = result.value
  const isSame = sameData(made, props.table.result)
  if (!made || !(isSame || (await record({ kind: 'result', round: props.round, result: made }))))
    return
  await sheets.closeSheet()
  discard()
}

async function clear(): Promise<void> {
  if (await record({ kind: 'no-result', round: props.round, players })) await sheets.closeSheet()
}

async function scoreHere(): Promise<void> {
  const copyId = await battleFor(
    briefing.value,
    players.map((id) => findById(state.value.entrants, id)?.army),
  )
  await sheets.closeSheet()
  if (copyId) await router.push(`/game/${copyId}`)
}
</script>

<template>
  <AppSheet
    :title="t('event.table', { number })"
    :subtitle="dotted(t('event.roundNumber', { round }), briefing.mission?.name)"
    rule="unit-points"
    :draft="{ scope, key: draftKey }"
    @submit="save"
  >
    <DataCode
      v-if="showsCode"
      :contents="{ kind: 'briefing', briefing }"
      :title="t('setup.against', { first: briefing.names[0], second: briefing.names[1] })"
      >{{ t('event.tableCodeHow') }}</DataCode
    >
    <template v-else>
      <AlertCard v-if="met" tone="plain">{{ t('event.metIn', { round: met }) }}</AlertCard>
      <div class="pair">
        <NumberField
          v-for="(total, at) in totals"
          :key="at"
          v-model="total.value"
          :label="t('event.totalOf', { name: shortened(nameOf(players[at])) })"
          :min="-LIMITS.score"
          :max="LIMITS.score"
          fractions="any"
          :optional="!!concededBy"
        />
      </div>
      <SegmentedChoice
        v-model="concededBy"
        show-label
        :label="t('event.concededBy')"
        :options="[null, ...players]"
        :text="(id) => (id ? shortened(nameOf(id)) : t('event.nobody'))"
      />
      <div class="card rows">
        <ListRow
          v-if="table.result"
          :icon="Eraser"
          :title="t('event.clearResult')"
          @click="clear"
        />
        <template v-else>
          <ListRow
            :icon="QrCode"
            :title="t('event.tableCode')"
            :detail="t('event.tableCodeDetail')"
            @click="showsCode = true"
          />
          <ListRow :icon="Swords" :title="t('event.scoreHere')" @click="scoreHere" />
          <ListRow
            v-for="player in round === state.rounds.length ? players : []"
            :key="player"
            :icon="ArrowLeftRight"
            :title="t('event.swap', { name: nameOf(player) })"
            @click="sheets.openSheet('swap', { player })"
          />
        </template>
      </div>
    </template>
    <template #dock>
      <button v-if="showsCode" type="button" class="button" @click="showsCode = false">
        {{ t('common.back') }}
      </button>
      <template v-else>
        <AlertCard
          v-if="result?.scores.some((total) => total > 2 * state.terms.limit)"
          tone="plain"
          >{{ t('event.oddTotal') }}</AlertCard
        >
        <p v-if="result" class="strong" role="status">{{ tableOutcomeText(state, result) }}</p>
        <button class="button primary">
          {{ t(table.result ? 'event.correctResult' : 'event.recordResult') }}
        </button>
      </template>
    </template>
  </AppSheet>
</template>
