<script setup lang="ts">
import { Target, Trophy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { LIMITS } from '@/core/model/limits'
import type { Mission } from '@/core/model/mission'
import { drawMargin, withPointLimit } from '@/core/unit-points/verdict'
import type { GameDraft } from '@/stores/setup-draft'
import { listText, numberText, t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import NumberField from '@/ui/fields/NumberField.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import MissionChoice from '@/widgets/units/MissionChoice.vue'

const USUAL_LIMITS = [500, 1000, 1500, 1850, 2000]

const props = defineProps<{ draft: GameDraft }>()
const emit = defineEmits<{ change: [part: Partial<GameDraft>] }>()

const agreed = computed(() =>
  props.draft.setup.limitAgreed ? props.draft.rules.unitPoints : undefined,
)
const armies = computed(() =>
  (props.draft.setup.armies ?? []).map(({ name }) => namesIn(props.draft.setup).of(name)),
)

/** The field keeps what was typed into it, so a pick draws it afresh. */
const picks = ref(0)

/** A second tap on the chosen limit leaves it to the lists again. */
function pick(limit: number): void {
  agree(limit === agreed.value?.pointLimit ? null : limit)
  picks.value++
}

function choose(mission: Mission | undefined): void {
  agree(mission?.limit ?? agreed.value?.pointLimit ?? null, { ...props.draft.setup, mission })
  picks.value++
}

function agree(limit: number | null, setup = props.draft.setup): void {
  const { rules } = props.draft
  emit('change', {
    rules: limit ? withPointLimit(rules, limit) : rules,
    setup: { ...setup, limitAgreed: limit ? true : undefined },
  })
}
</script>

<template>
  <h2 class="heading">{{ t('setup.battle') }}</h2>
  <div class="card limit">
    <div class="limits" role="group" :aria-label="t('setup.usualLimits')">
      <button
        v-for="limit in USUAL_LIMITS"
        :key="limit"
        type="button"
        class="button"
        :aria-pressed="limit === agreed?.pointLimit"
        @click="pick(limit)"
      >
        {{ numberText(limit) }}
      </button>
    </div>
    <NumberField
      :key="picks"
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
      inline
      @update:model-value="agree"
    />
  </div>
  <MissionChoice :model-value="draft.setup.mission" @update:model-value="choose" />
  <AlertCard tone="plain">
    {{
      armies.length > 0
        ? t('setup.sameArmies', { armies: listText(armies) })
        : t('setup.armiesLater')
    }}
  </AlertCard>
  <div class="card rows">
    <ListRow
      :icon="Target"
      :title="t('app.missions')"
      :detail="t('missions.detail')"
      to="/missions"
    />
    <ListRow :icon="Trophy" :title="t('app.events')" :detail="t('event.detail')" to="/events" />
  </div>
</template>

<style scoped>
.limit {
  padding-bottom: 6px;
}

.limits {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(3rem, 1fr));
  gap: 5px;
  margin-bottom: 4px;
}

.button {
  padding-inline: 2px;
}
</style>
