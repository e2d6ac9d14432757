<script setup lang="ts">
import { computed } from 'vue'
import type { Ruleset } from '@/core/model/ruleset'
import { orderCost, OrderSchema } from '@/core/production/order'
import { useDraft } from '@/stores/drafts'
import { t } from '@/text/i18n'
import { moneyText } from '@/text/sentences/amounts'
import BlockPicker from '@/widgets/blocks/BlockPicker.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

/** Only a sum: no army is recorded. */
const props = defineProps<{ scope: string; rules: Ruleset }>()
const { draft: army, discard } = useDraft(props.scope, 'army', OrderSchema, () => [])

const budget = computed(() => props.rules.unitPoints?.pointLimit ?? 0)
const left = computed(() => budget.value - orderCost(props.rules, army.value))
</script>

<template>
  <AppSheet
    :title="t('army.title')"
    :subtitle="t('army.spent', { spent: budget - left, budget: moneyText(rules, budget) })"
    rule="deployment"
  >
    <BlockPicker v-model="army" first-lot="block" :rules="rules" />
    <p class="small">{{ t('army.subtitle') }}</p>
    <template #dock>
      <div class="row">
        <p class="grow display" :class="{ bad: left < 0 }" role="status">
          {{
            t(left < 0 ? 'army.over' : 'army.left', { amount: moneyText(rules, Math.abs(left)) })
          }}
        </p>
        <button type="button" class="button" :disabled="army.length === 0" @click="discard">
          {{ t('common.clear') }}
        </button>
      </div>
    </template>
  </AppSheet>
</template>
