<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import { drawMargin, withPointLimit } from '@/core/unit-points/verdict'
import type { GameDraft } from '@/stores/setup-draft'
import { numberText, t } from '@/text/i18n'
import { listText, namesIn } from '@/text/sentences/names'
import NumberField from '@/ui/fields/NumberField.vue'

const props = defineProps<{ draft: GameDraft }>()
const emit = defineEmits<{ change: [part: Partial<GameDraft>] }>()

const agreed = computed(() =>
  props.draft.setup.limitAgreed ? props.draft.rules.unitPoints : undefined,
)
const armies = computed(() =>
  (props.draft.setup.armies ?? []).map(({ name }) => namesIn(props.draft.setup).of(name)),
)

function agree(limit: number | null): void {
  const { rules, setup } = props.draft
  emit('change', {
    rules: limit ? withPointLimit(rules, limit) : rules,
    setup: { ...setup, limitAgreed: limit ? true : undefined },
  })
}
</script>

<template>
  <h2 class="heading">{{ t('setup.battle') }}</h2>
  <div class="card stack">
    <NumberField
      :model-value="agreed?.pointLimit ?? null"
      :label="t('setup.limit')"
      :hint="
        agreed
          ? t('setup.budgetHint', { margin: numberText(drawMargin(agreed)) })
          : t('setup.limitHint')
      "
      :min="1"
      :max="LIMITS.score"
      optional
      @update:model-value="agree"
    />
    <p class="small">
      {{
        armies.length > 0
          ? t('setup.sameArmies', { armies: listText(armies) })
          : t('setup.armiesLater')
      }}
    </p>
  </div>
</template>
