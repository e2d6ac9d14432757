<script setup lang="ts">
import { computed } from 'vue'
import type { Conflict } from '@/core/house-rules/conflicts'
import type { Group, Setting } from '@/core/house-rules/setting'
import { settingsOf, withChanges, type Difference, type Table } from '@/core/house-rules/settings'
import type { Ruleset } from '@/core/model/ruleset'
import type { Value } from '@/core/model/saved-items'
import { conflictText, settingLabel } from '@/text/sentences/house-rules'
import { namesIn } from '@/text/sentences/names'
import SettingRow from './SettingRow.vue'

const props = defineProps<{
  table: Table
  group: Group
  conflicts: readonly Conflict[]
  differing?: readonly Difference[]
  /** Only what a scenario sets, and no house rule. */
  termsOnly?: boolean
}>()
const rules = defineModel<Ruleset>({ required: true })

const settings = computed(() =>
  settingsOf(rules.value, props.table).filter(
    ({ group, isTerm }) => group === props.group && (isTerm || !props.termsOnly),
  ),
)

function faultOf({ id }: Setting): string | undefined {
  const conflict = props.conflicts.find((each) => each.settings.includes(id))
  return conflict && conflictText(conflict)
}

function change({ id }: Setting, value: Value): void {
  rules.value = withChanges(rules.value, props.table, [{ setting: id, value }]).rules
}
</script>

<template>
  <SettingRow
    v-for="setting in settings"
    :key="setting.id"
    :setting="setting"
    :label="settingLabel(setting, namesIn(table))"
    :value="setting.read(rules) ?? 0"
    :usual="differing?.find((each) => each.setting.id === setting.id)?.from"
    :fault="faultOf(setting)"
    @change="change(setting, $event)"
  />
</template>
