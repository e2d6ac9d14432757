<script setup lang="ts">
import type { Terms } from '@/core/events/event'
import { sameData } from '@/core/model/plain-data'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { useEvent } from './open-event'
import TermsSheet from './TermsSheet.vue'

const sheets = useSheets()
const { state, scope, record } = useEvent()

async function save(terms: Terms): Promise<boolean> {
  const isStored = sameData(terms, state.value.terms) || (await record({ kind: 'terms', terms }))
  if (isStored) await sheets.closeSheet()
  return isStored
}
</script>

<template>
  <TermsSheet
    :title="t('event.terms')"
    :label="t('common.save')"
    :scope="scope"
    :terms="state.terms"
    :save="save"
  />
</template>
