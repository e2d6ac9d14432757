<script setup lang="ts">
import * as v from 'valibot'
import { useForm } from '@/app/forms'
import { t } from '@/app/i18n'
import { useEdited, useGame } from '@/app/open-game'
import { newId } from '@/app/random'
import { ListedUnitSchema, type Army } from '@/core/model/army'
import ProfileFields from '../armies/ProfileFields.vue'
import ActionSheet from '../game/ActionSheet.vue'

const props = defineProps<{ army: Army }>()
const { scope, names } = useGame()
const edited = useEdited('add-unit')
const unit = edited?.unit ?? newId()
const draftKey = `add-unit-${props.army.id}`
const listed = useForm(scope, draftKey, v.object({ listed: ListedUnitSchema }), () => ({
  listed: edited?.listed ?? { name: '', cost: 0 },
})).field('listed')
</script>

<template>
  <ActionSheet
    :title="t('review.addUnit')"
    :subtitle="names.of(army.name)"
    rule="army-lists"
    has-fields
    :action="{ kind: 'add-unit', army: army.id, unit, listed }"
    :label="t('review.addThis')"
    :draft-key="draftKey"
  >
    <ProfileFields v-model="listed" blank />
    <p class="small">{{ t('special.spawned') }}</p>
  </ActionSheet>
</template>
