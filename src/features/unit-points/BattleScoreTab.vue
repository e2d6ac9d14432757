<script setup lang="ts">
import { Calculator, Star } from '@lucide/vue'
import { useEventListener, useSessionStorage } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import { sideOf, sidesOf } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { armyChoiceText } from '@/text/sentences/army-units'
import GameReminders from '@/widgets/saving/GameReminders.vue'
import NameChoice from '@/widgets/score/NameChoice.vue'
import OverLimitWarnings from '@/widgets/score/OverLimitWarnings.vue'
import PointLimitCard from '@/widgets/score/PointLimitCard.vue'
import BattleReport from './BattleReport.vue'
import BonusList from './BonusList.vue'
import LiveVerdict from './LiveVerdict.vue'
import MissionBonuses from './MissionBonuses.vue'
import SideLosses from './SideLosses.vue'

const sheets = useSheets()
const { copyId, state, names } = useGame()
const list = useTemplateRef('list')

const chosen = useSessionStorage(`adjutant.side.${copyId}`, '')
const sides = computed(() => sidesOf(state.value))
const side = computed({
  get: () => sides.value.find((each) => each === chosen.value) ?? sides.value[0] ?? '',
  set: (value) => (chosen.value = value),
})
const owner = computed(
  () => state.value.players.find((player) => player.side === side.value)?.id ?? '',
)

// A file that is dragged in finds the sheet that takes it.
useEventListener(document, 'dragenter', ({ dataTransfer }) => {
  if (dataTransfer?.types.includes('Files') && !sheets.isOpen() && !state.value.result)
    sheets.openSheet('add-army', { player: owner.value })
})
watch(side, () => list.value?.scrollTo(0, 0))
// Once one list is in, the next thing to do is the next player's.
watch(
  () => state.value.armies.filter(({ source }) => source === 'list').length,
  (now, before) => {
    const { players, armies } = state.value
    const next = players.find(({ id }) => armies.every(({ player }) => player !== id))
    const shown = next?.side ?? sideOf(state.value, armies.at(-1)?.player ?? null)
    if (now > before && shown) side.value = shown
  },
)
</script>

<template>
  <BattleReport v-if="state.result" />
  <div v-else class="battle">
    <LiveVerdict class="standing" />
    <NameChoice
      v-model="side"
      class="sides"
      :label="t('armies.whose')"
      :options="sides"
      :text="(each) => armyChoiceText(names.side(each).side, sides.length)"
    />
    <div ref="list" class="body">
      <PointLimitCard v-if="state.armies.length > 0" />
      <OverLimitWarnings />
      <SideLosses :key="side" :side="side" />
      <MissionBonuses :side="side" />
      <BonusList />
      <GameReminders />
    </div>
    <div class="dock">
      <button
        type="button"
        class="tile"
        @click="sheets.openSheet('quick-score', { player: owner })"
      >
        <Calculator :size="18" />{{ t('quick.title') }}
      </button>
      <button type="button" class="tile" @click="sheets.openSheet('bonus')">
        <Star :size="18" />{{ t('score.bonus') }}
      </button>
      <button
        type="button"
        class="button"
        :class="{
          primary: sides.every((each) =>
            state.armies.some(({ player }) => sideOf(state, player) === each),
          ),
        }"
        @click="sheets.openSheet('finish')"
      >
        {{ t('score.finish') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.battle {
  display: grid;
  flex: 1;
  grid-template: 'standing' auto 'sides' auto 'list' minmax(0, 1fr) 'dock' auto / 100%;
  min-height: 0;
}

.standing {
  grid-area: standing;
}

.sides {
  grid-area: sides;
  padding: 6px var(--margin) 5px;
}

.body {
  grid-area: list;
  gap: 5px;
  padding-block: 0 4px;
}

.dock {
  display: flex;
  flex-wrap: wrap;
  grid-area: dock;
  gap: 6px;
  padding-block: 4px 6px;
}

.tile {
  flex: 1 1 auto;
  gap: 1px;
  min-height: var(--target);
  padding: 2px 6px;
}

.dock .button {
  flex: 6 1 5.5rem;
  min-height: 48px;
  padding: 0 6px;
  font-size: clamp(1.125rem, 6.2vw, 1.4375rem);
  line-height: 0.95;
}

/* With large text there is no room for anything to stay put. */
@container (max-height: 32em) and (max-width: 35.99em) {
  .battle {
    display: block;
    overflow-y: auto;
  }

  .body {
    overflow: visible;
  }
}

/* On its side, the verdict goes beside the list. */
@container (max-height: 32em) and (min-width: 36em) {
  .battle {
    grid-template: 'standing sides' auto 'standing list' minmax(0, 1fr) 'dock list' auto / 1fr 1fr;
  }

  .dock {
    padding-right: 0;
  }

  .standing {
    overflow-y: auto;
  }
}
</style>
