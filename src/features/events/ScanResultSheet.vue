<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { checkReport, type Report } from '@/core/events/fixtures'
import { readDataCode, type CodeContents } from '@/formats/files/data-code'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { resultText, tableOutcomeText } from '@/text/sentences/events'
import { dotted } from '@/text/sentences/names'
import DataReader from '@/widgets/codes/DataReader.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { useEvent } from './open-event'

const sheets = useSheets()
const { row, state, record } = useEvent()

const report = shallowRef<Report>()
const check = computed(
  () => report.value && checkReport(row.value.item.id, state.value, report.value),
)
const found = computed(() => (check.value && 'result' in check.value ? check.value : undefined))

/** The camera stays on for a code that is of no use here. */
function take(code: CodeContents): string | undefined {
  if (code.kind !== 'report') return undefined
  const { is } = checkReport(row.value.item.id, state.value, code.report)
  if (is === 'other-event' || is === 'no-table')
    return t(`event.scanned.${is}`, { round: code.report.round })
  return void (report.value = code.report)
}

const brought = sheets.param('code')
if (brought)
  void readDataCode(brought).then(
    (code) => typeof code !== 'string' && code.kind === 'report' && (report.value = code.report),
  )

async function accept(): Promise<void> {
  if (
    report.value &&
    found.value &&
    (await record({ kind: 'result', round: report.value.round, result: found.value.result }))
  )
    await sheets.closeSheet()
}
</script>

<template>
  <AppSheet :title="t('event.scanResult')" :subtitle="state.terms.name" scrolls-alone>
    <template v-if="report && found">
      <section class="card stack">
        <h3 class="caption">
          {{
            dotted(
              t('event.roundNumber', { round: report.round }),
              t('event.table', { number: found.table }),
            )
          }}
        </h3>
        <p class="display">{{ resultText(state, found.result) }}</p>
        <p>{{ tableOutcomeText(state, found.result) }}</p>
      </section>
      <AlertCard v-if="found.is === 'known'" tone="good">{{ t('event.scanned.known') }}</AlertCard>
      <AlertCard v-else-if="found.was" tone="bad">{{
        t('event.scanned.different', {
          result: dotted(resultText(state, found.was), tableOutcomeText(state, found.was)),
        })
      }}</AlertCard>
      <AlertCard v-if="found.isEarlier" tone="plain">{{
        t('event.scanned.earlier', { round: report.round, now: state.rounds.length })
      }}</AlertCard>
    </template>
    <AlertCard v-else-if="report" tone="bad">{{
      t('event.scanned.no-table', { round: report.round })
    }}</AlertCard>
    <DataReader v-else-if="!brought" kind="report" :title="t('event.scanBattle')" :take="take" />
    <template v-if="found" #dock>
      <button
        v-if="found.is !== 'known'"
        type="button"
        class="button"
        :class="found.was ? 'danger' : 'primary'"
        @click="accept"
      >
        {{ t(found.was ? 'event.replaceResult' : 'event.recordResult') }}
      </button>
      <button v-if="found.was" type="button" class="button" @click="sheets.closeSheet">
        {{ t(found.is === 'known' ? 'common.done' : 'event.keepResult') }}
      </button>
    </template>
  </AppSheet>
</template>
