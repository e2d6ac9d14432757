<script setup lang="ts">
import { shallowRef } from 'vue'
import { t } from '@/app/i18n'
import { useEdited, useGame } from '@/app/open-game'
import { newId } from '@/app/random'
import type { Army, Profile } from '@/core/model/army'
import ProfileFields from '../armies/ProfileFields.vue'
import ActionSheet from '../game/ActionSheet.vue'

defineProps<{ army: Army }>()
const { names } = useGame()
const edited = useEdited('add-unit')
const unit = edited?.unit ?? newId()
const listed = shallowRef<Profile>(edited?.listed ?? { name: '', cost: 0 })
</script>

<template>
  <ActionSheet
    :title="t('review.addUnit')"
    :subtitle="names.of(army.name)"
    rule="army-lists"
    has-fields
    :action="{ kind: 'add-unit', army: army.id, unit, listed }"
    :label="t('review.addThis')"
  >
    <ProfileFields v-model="listed" blank />
    <p class="small">{{ t('special.spawned') }}</p>
  </ActionSheet>
</template>
