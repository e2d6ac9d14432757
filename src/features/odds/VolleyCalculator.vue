<script setup lang="ts">
import * as v from 'valibot'
import { LIMITS } from '@/core/model/limits'
import { DIE_FACES, whole } from '@/core/model/values'
import { useDraft } from '@/stores/drafts'
import { t } from '@/text/i18n'
import StepperRow from '@/ui/fields/StepperRow.vue'
import FirepowerChoice from '@/widgets/dice/FirepowerChoice.vue'
import VolleyOdds from '@/widgets/dice/VolleyOdds.vue'

const FormSchema = v.object({ dice: whole(1, LIMITS.count), hitsOn: whole(1, DIE_FACES) })

const props = defineProps<{ scope: string; dice: number }>()
const { draft: form } = useDraft(props.scope, 'odds-volley', FormSchema, () => ({
  dice: props.dice,
  hitsOn: 1,
}))
</script>

<template>
  <div class="body">
    <div class="card rows">
      <StepperRow
        :model-value="form.dice"
        :title="t('odds.dice')"
        :detail="t('odds.diceDetail')"
        :min="1"
        :max="LIMITS.count"
        @update:model-value="form = { ...form, dice: $event }"
      />
      <div class="firepower">
        <p class="grow">
          <span class="row-title">{{ t('aide.firepower', { firepower: form.hitsOn }) }}</span>
          <span class="small">{{ t('odds.firepowerDetail') }}</span>
        </p>
        <FirepowerChoice
          :model-value="form.hitsOn"
          :label="t('odds.firepower')"
          @update:model-value="form = { ...form, hitsOn: $event }"
        />
      </div>
    </div>
    <VolleyOdds class="card" :volleys="[form]" />
  </div>
</template>

<style scoped>
.firepower {
  display: grid;
  gap: 4px;
  padding-block: 8px;
}
</style>
