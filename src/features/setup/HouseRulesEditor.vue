<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Conflict } from '@/core/house-rules/conflicts'
import { GROUPS } from '@/core/house-rules/setting'
import { settingsOf, withHouseRules, type Table } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import { painted } from '@/platform/paint'
import { useSheets } from '@/stores/sheets'
import { useStandard } from '@/stores/standard-rules'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import FoldedCard from '@/ui/layout/FoldedCard.vue'
import SavedHouseRules from './SavedHouseRules.vue'
import SettingRows from './SettingRows.vue'

const props = defineProps<{ table: Table; conflicts: readonly Conflict[] }>()
const rules = defineModel<Ruleset>({ required: true })
const { standard, houseRules } = useStandard(() => ({ rules: rules.value, table: props.table }))

/** From a card of the reference, the editor opens at that rule's settings. */
const about = useSheets().param('about')
const sought = settingsOf(rules.value, props.table).filter(({ rule }) => rule === about)
watch(standard, async () => {
  await painted()
  document.querySelector(`[data-setting="${sought[0]?.id}"]`)?.scrollIntoView({ block: 'center' })
})

const groups = computed(() => {
  const settings = settingsOf(rules.value, props.table)
  return GROUPS.flatMap((group) => {
    const ids = settings.filter((each) => each.group === group).map(({ id }) => id)
    const changed = houseRules.value.filter(({ setting }) => setting.group === group).length
    const isWrong = props.conflicts.some((conflict) =>
      conflict.settings.some((id) => ids.includes(id)),
    )
    const detail = dotted(
      changed > 0 && t('house.changes', { count: changed }),
      isWrong && t('house.wrong'),
    )
    const tone = isWrong ? ('bad' as const) : ('warning' as const)
    return ids.length > 0 ? { group, detail, tone } : []
  })
})
</script>

<template>
  <!-- Enter in a field must not close the editor. -->
  <button disabled hidden />
  <template v-if="standard">
    <FoldedCard
      v-for="{ group, detail, tone } in groups"
      :key="group"
      :title="t(`house.groups.${group}`)"
      :detail="detail"
      :tone="tone"
      :open="groups.length === 1 || sought.some((each) => each.group === group) || undefined"
    >
      <SettingRows
        v-model="rules"
        :table="table"
        :group="group"
        :conflicts="conflicts"
        :differing="houseRules"
      />
    </FoldedCard>
    <SavedHouseRules
      v-model="rules"
      :standard="standard"
      :table="table"
      :is-sound="conflicts.length === 0"
    />
    <button
      v-if="houseRules.length > 0"
      type="button"
      class="link"
      @click="rules = withHouseRules(rules, standard, table, []).rules"
    >
      {{ t('house.reset') }}
    </button>
  </template>
</template>
