<script setup lang="ts">
import { Calculator, ListChecks, SlidersHorizontal } from '@lucide/vue'
import type { Table } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import { useSheets } from '@/stores/sheets'
import { useStandard } from '@/stores/standard-rules'
import { t } from '@/text/i18n'
import HouseRulesRow from '@/widgets/menu-rows/HouseRulesRow.vue'

const props = defineProps<{ rules: Ruleset; table: Table }>()
const sheets = useSheets()
const { houseRules } = useStandard(() => props)
</script>

<template>
  <div v-if="rules.blocks" class="tiles">
    <button type="button" class="tile" @click="sheets.openSheet('house-rules')">
      <SlidersHorizontal :size="22" />{{ t('house.title') }}
      <span v-if="houseRules.length > 0" class="tag">{{
        t('house.changes', { count: houseRules.length })
      }}</span>
    </button>
    <button type="button" class="tile" @click="sheets.openSheet('checklist')">
      <ListChecks :size="22" />{{ t('checklist.title') }}
    </button>
    <button v-if="rules.unitPoints" type="button" class="tile" @click="sheets.openSheet('army')">
      <Calculator :size="22" />{{ t('army.title') }}
    </button>
  </div>
  <div v-else class="card rows"><HouseRulesRow :rules="rules" :table="table" /></div>
</template>

<style scoped>
.tiles {
  grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
}
</style>
