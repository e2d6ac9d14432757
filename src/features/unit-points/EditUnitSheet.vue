<script setup lang="ts">
import * as v from 'valibot'
import { computed } from 'vue'
import { EditUnitSchema } from '@/core/actions/edit-unit'
import type { FieldedUnit, Profile } from '@/core/model/army'
import { profilesOf } from '@/core/unit-points/profiles'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import ProfileFields from './ProfileFields.vue'

const props = defineProps<{ unit: FieldedUnit }>()
const sheets = useSheets()
const { scope } = useGame()
const edited = useEdited('edit-unit')
const draftKey = `edit-unit-${props.unit.id}`
const profiles = useForm(scope, draftKey, v.pick(EditUnitSchema, ['profiles']), () => ({
  profiles: edited?.unit === props.unit.id ? edited.profiles : profilesOf(props.unit),
})).field('profiles')

const listed = computed(() =>
  [...profiles.value.entries()].filter(
    ([part]) => props.unit.kind !== 'squadron' || !props.unit.vehicles[part]?.removed,
  ),
)

function edit(index: number, profile: Profile): void {
  profiles.value = profiles.value.map((each, at) => (at === index ? profile : each))
}
</script>

<template>
  <ActionSheet
    :title="t('special.edit')"
    :subtitle="t('special.editDetail')"
    rule="army-lists"
    has-fields
    :action="{ kind: 'edit-unit', unit: unit.id, profiles }"
    :label="t('common.save')"
    :draft-key="draftKey"
    :after="sheets.previousSheet"
  >
    <ProfileFields
      v-for="[index, profile] in listed"
      :key="index"
      :class="{ card: listed.length > 1 }"
      :model-value="profile"
      :vehicle="unit.kind === 'squadron'"
      @update:model-value="edit(index, $event)"
    />
  </ActionSheet>
</template>
