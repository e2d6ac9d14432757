<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { fireSteps } from '@/core/blocks/firing'
import { isImpassable, isOpenWater, possibleHex } from '@/core/blocks/hex'
import { isSpent, markerAt, moved, placeOf, type Marker } from '@/core/blocks/marker'
import type { BlockRules, UnitType } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { useScreenNotice } from '@/stores/notice'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import FoldedCard from '@/ui/layout/FoldedCard.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import BattleEnd from './BattleEnd.vue'
import { useFiringOrder, VIEWS, type FiringOrderDraft } from './firing-order-draft'
import FiringGrid from './FiringGrid.vue'
import FiringSteps from './FiringSteps.vue'
import HexPicker from './HexPicker.vue'

const props = defineProps<{ scope: string; rules: BlockRules; types: readonly UnitType[] }>()
defineSlots<{ losses?: (given: { revealed: Id[] }) => unknown }>()
const { draft, discard } = useFiringOrder(props.scope)
const notify = useScreenNotice()
const guard = useDoubleTapGuard()
const body = useTemplateRef('body')

const steps = computed(() => fireSteps(props.rules.firing, draft.value.forces))
const place = computed(() => placeOf(props.rules, steps.value, draft.value.marker))
const spent = computed(() => isSpent(props.rules, place.value.turn))
const revealed = computed(() =>
  Object.values(draft.value.forces).flatMap((types) => types.map(({ id }) => id)),
)
const hexText = computed(() => {
  const { terrain, settlement, coastal } = possibleHex(draft.value.hex)
  return dotted(
    t(`terrain.${terrain}`),
    settlement && t(`settlements.${settlement}`),
    coastal && t('place.coast'),
  )
})

const misfit = computed(() => {
  const hex = possibleHex(draft.value.hex)
  if (isImpassable(props.rules, hex.terrain)) return 'hex.impassable'
  const hasShips = props.types.some(
    ({ id, domain }) => domain === 'sea' && revealed.value.includes(id),
  )
  return hasShips && !hex.coastal && !isOpenWater(props.rules, hex.terrain)
    ? 'aide.inland'
    : undefined
})

function change(part: Partial<FiringOrderDraft>): void {
  draft.value = { ...draft.value, ...part }
}

function mark(marker: Marker): void {
  // Dice that are out go with the marker.
  const opened =
    draft.value.opened && (steps.value[placeOf(props.rules, steps.value, marker).index] ?? null)
  change({ marker, opened, rolls: {}, view: isSpent(props.rules, marker.turn) ? 'end' : 'battle' })
}

function begin(): void {
  const before = draft.value
  discard()
  notify(t('aide.cleared'), { label: t('common.undo'), run: () => (draft.value = before) })
}

// The dock's button changes with the view.
watch(
  () => draft.value.view,
  () => (body.value?.scrollTo(0, 0), guard.raise()),
)
</script>

<template>
  <SegmentedChoice
    class="views"
    :model-value="draft.view"
    :label="t('app.aide')"
    :options="VIEWS"
    :text="(view) => t(`aide.views.${view}`)"
    @update:model-value="change({ view: $event })"
  />
  <div ref="body" class="body">
    <FiringGrid
      v-if="draft.view === 'order'"
      :model-value="draft.forces"
      :rules="rules"
      :types="types"
      @update:model-value="
        change({ forces: { attacker: [...$event.attacker], defender: [...$event.defender] } })
      "
    />
    <template v-else>
      <AlertCard v-if="spent" tone="plain" rule="combat">
        <span class="strong">{{ t('aide.spent', { count: rules.combatTurns }) }}</span>
      </AlertCard>
      <FoldedCard :title="t('aide.terrain', { hex: hexText })">
        <div class="stack terrain">
          <HexPicker
            :model-value="draft.hex"
            :rules="rules"
            @update:model-value="change({ hex: $event })"
          />
        </div>
      </FoldedCard>
      <AlertCard v-if="misfit" tone="plain" rule="stacking">{{ t(misfit) }}</AlertCard>
      <template v-if="draft.view === 'end'">
        <BattleEnd v-model="draft" :rules="rules" />
        <slot name="losses" :revealed="revealed" />
      </template>
      <FiringSteps
        v-else-if="steps.length > 0"
        v-model="draft"
        :rules="rules"
        :types="types"
        :steps="steps"
        :current="spent ? steps.length : place.index"
        @jump="mark(markerAt(Math.min(place.turn, rules.combatTurns), $event))"
      />
      <p v-else class="card small">{{ t('aide.nobody') }}</p>
    </template>
  </div>
  <div v-if="draft.view === 'order'" class="dock two">
    <button type="button" class="button" :disabled="revealed.length === 0" @click="begin">
      {{ t('common.clear') }}
    </button>
    <button
      type="button"
      class="button primary"
      :disabled="steps.length === 0"
      @click="change({ view: 'battle' })"
    >
      {{ t('aide.narrow', { count: steps.length }) }}
    </button>
  </div>
  <div v-else class="dock two">
    <button
      type="button"
      class="button"
      :aria-label="t('aide.back')"
      :disabled="
        steps.length === 0 || (draft.view === 'battle' && place.turn === 1 && place.index === 0)
      "
      @click="
        draft.view === 'end' && !spent
          ? change({ view: 'battle' })
          : mark(moved(rules, steps, draft.marker, -1))
      "
    >
      <ChevronLeft :size="22" />
    </button>
    <button
      v-if="draft.view === 'end' || spent"
      type="button"
      class="button primary"
      @click="begin"
    >
      {{ t('aide.newBattle') }}
    </button>
    <button
      v-else
      type="button"
      class="button primary next"
      :disabled="steps.length === 0"
      @click="mark(moved(rules, steps, draft.marker, 1))"
    >
      {{ t('aide.next') }}
      <span role="status">{{ t('aide.turn', { turn: place.turn, of: rules.combatTurns }) }}</span>
    </button>
  </div>
</template>

<style scoped>
.views {
  flex: none;
  padding: 0 var(--gutter) 6px;
}

.terrain {
  padding-block: 10px 12px;
}

.two {
  grid-template-columns: auto 1fr;
}

.two > :first-child {
  min-width: 56px;
}

.next {
  flex-direction: column;
  gap: 0;
  padding-block: 2px;
  line-height: 1.2;
}

.next span {
  font-size: 0.8125rem;
  font-weight: 400;
}
</style>
