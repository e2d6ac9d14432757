<script setup lang="ts">
import { Pencil, Star, Users } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { BlockRules, UnitType } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import BattleDock from './BattleDock.vue'
import BattleEnd from './BattleEnd.vue'
import BattleLid from './BattleLid.vue'
import BattlePanel from './BattlePanel.vue'
import { combatantsOf, type Combatants, type Contender } from './combatants'
import type { FiringOrderDraft, Panel } from './firing-order-draft'
import FiringStep from './FiringStep.vue'
import HexMisfit from './HexMisfit.vue'
import OrderLadder from './OrderLadder.vue'
import RevealBlocks from './RevealBlocks.vue'
import { useBattle } from './use-battle'

/** `players` are those of a game, the one to play first. */
const props = withDefaults(
  defineProps<{
    scope: string
    turn?: number
    rules: BlockRules
    types: readonly UnitType[]
    players?: readonly Contender[]
  }>(),
  { players: () => [] },
)
defineSlots<{ losses?: (given: { revealed: Id[]; sides: Combatants }) => unknown }>()
const { draft, steps, place, spent, hasBegun, view, change, jump, next, back, clear } = useBattle(
  props.scope,
  () => props.rules,
  () => props.turn,
)
const guard = useDoubleTapGuard()
const body = useTemplateRef('body')
const panel = ref<Panel>()

const sides = computed(() => combatantsOf(props.players, draft.value.players))
const shared = computed(() => ({ rules: props.rules, types: props.types, sides: sides.value }))
const step = computed(() => steps.value[place.value.index])
const revealed = computed(() =>
  Object.values(draft.value.forces).flatMap((types) => types.map(({ id }) => id)),
)
const hasShips = computed(() =>
  props.types.some(({ id, domain }) => domain === 'sea' && revealed.value.includes(id)),
)
const title = computed(() =>
  view.value === 'end' || spent.value
    ? t('aide.after')
    : t('aide.turn', { turn: place.value.turn, of: props.rules.combatTurns }),
)

/** From its first block on, a battle keeps its players, even if the turn passes. */
function reveal(forces: FiringOrderDraft['forces']): void {
  const { attacker, defender } = sides.value
  const isEmpty = Object.values(forces).every((types) => types.length === 0)
  change({ forces, players: isEmpty ? {} : { attacker: attacker.id, defender: defender.id } })
}

// The dock's buttons change with the view.
watch([view, panel], () => guard.raise())
watch(
  () => `${view.value} ${place.value.turn} ${place.value.index}`,
  () => body.value?.scrollTo(0, 0),
)
</script>

<template>
  <BattleLid v-model="panel" :title="title" :hex="draft.hex" />
  <BattlePanel
    v-if="panel"
    v-bind="shared"
    :panel="panel"
    :battle="draft"
    :players="players"
    @change="change"
    @done="panel = undefined"
  />
  <template v-else>
    <RevealBlocks
      v-if="view === 'order'"
      v-bind="shared"
      :battle="draft"
      :steps="steps"
      @change="reveal"
    >
      <button type="button" class="link" :disabled="steps.length === 0" @click="panel = 'elite'">
        <Star :size="16" />{{ t('aide.elite') }}
      </button>
      <IconButton
        v-if="players.length > 0"
        class="accent"
        :icon="Users"
        :label="t('aide.whoFights')"
        @click="panel = 'players'"
      />
    </RevealBlocks>
    <div v-else ref="body" class="body">
      <HexMisfit :rules="rules" :hex="draft.hex" :has-ships="hasShips" />
      <template v-if="view === 'end'">
        <AlertCard v-if="spent" tone="plain" rule="combat">
          <span class="strong">{{ t('aide.spent', { count: rules.combatTurns }) }}</span>
        </AlertCard>
        <slot name="losses" :revealed="revealed" :sides="sides" />
        <BattleEnd v-model="draft" :rules="rules" :sides="sides" />
      </template>
      <template v-else-if="step">
        <FiringStep v-model="draft" v-bind="shared" :step="step" />
        <section class="card order" :aria-label="t('aide.order')">
          <OrderLadder
            v-bind="shared"
            :battle="draft"
            :steps="steps"
            :current="place.index"
            @jump="jump"
          />
        </section>
        <button type="button" class="button" @click="change({ view: 'order' })">
          <Pencil :size="18" />{{ t('aide.changeBlocks') }}
        </button>
      </template>
    </div>
    <BattleDock
      :view="view"
      :is-blank="revealed.length === 0 && !hasBegun"
      :can-fire="steps.length > 0"
      :has-begun="hasBegun"
      @clear="clear"
      @fire="change({ view: 'battle' })"
      @end="change({ view: 'end' })"
      @back="back"
      @next="next"
    />
  </template>
</template>

<style scoped>
.link {
  display: flex;
  align-items: center;
  gap: 4px;
  padding-inline: 6px;
}

.order {
  padding: 0;
}
</style>
