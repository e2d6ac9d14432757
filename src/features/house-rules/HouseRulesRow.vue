<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import type { Table } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import ListRow from '@/ui/ListRow.vue'
import { useStandard } from './use-standard'

const props = defineProps<{ rules: Ruleset; table: Table }>()
const overlays = useOverlays()
const { houseRules } = useStandard(() => props)
</script>

<template>
  <ListRow
    :icon="SlidersHorizontal"
    :title="t('house.title')"
    :detail="t('house.differs', { count: houseRules.length })"
    @click="overlays.openSheet('house-rules')"
  />
</template>
