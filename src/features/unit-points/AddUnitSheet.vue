<script setup lang="ts">
import * as v from 'valibot'
import { ListedUnitSchema, type Army } from '@/core/model/army'
import { newId } from '@/platform/random'
import { useForm } from '@/stores/forms'
import { useEdited, useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import ProfileFields from './ProfileFields.vue'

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
