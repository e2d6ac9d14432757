<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import type { Table } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import { useSheets } from '@/stores/sheets'
import { useStandard } from '@/stores/standard-rules'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'

const props = defineProps<{ rules: Ruleset; table: Table }>()
const sheets = useSheets()
const { houseRules } = useStandard(() => props)
</script>

<template>
  <ListRow
    :icon="SlidersHorizontal"
    :title="t('house.title')"
    :detail="t('house.differs', { count: houseRules.length })"
    @click="sheets.openSheet('house-rules')"
  />
</template>
