<script setup lang="ts">
import { shallowRef } from 'vue'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import type { FieldedUnit, Profile } from '@/core/model/army'
import { profilesOf } from '@/core/unit-points/profiles'
import ProfileFields from '../armies/ProfileFields.vue'
import ActionSheet from '../game/ActionSheet.vue'

const props = defineProps<{ unit: FieldedUnit }>()
const overlays = useOverlays()
const profiles = shallowRef(profilesOf(props.unit))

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
    :after="overlays.previousSheet"
  >
    <ProfileFields
      v-for="(profile, index) in profiles"
      :key="index"
      :class="{ card: profiles.length > 1 }"
      :model-value="profile"
      :vehicle="unit.kind === 'squadron'"
      @update:model-value="edit(index, $event)"
    />
  </ActionSheet>
</template>
