<script setup lang="ts">
import { computed } from 'vue'
import { turnSoFar } from '@/core/ledger/turn-so-far'
import { economiesOf } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { spentOnUnits } from '@/core/production/order'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { buildingText } from '@/text/sentences/buildings'
import { technologyText } from '@/text/sentences/technologies'
import BlockLossesLine from './BlockLossesLine.vue'
import BoughtLine from './BoughtLine.vue'
import TookLine from './TookLine.vue'
import TurnLine from './TurnLine.vue'

const props = defineProps<{ player: Player }>()
const { ledger, state, names } = useGame()

const turn = computed(() => turnSoFar(ledger.value, props.player))
const buyers = computed(() =>
  economiesOf(state.value, props.player).filter((each) => spentOnUnits(each) > 0),
)

/** The rarer deeds, which need only words. */
const deeds = computed(() => {
  const { lost, bombed, built, spentOnBuilding, repaired, spentOnRepairs, fromResources } =
    turn.value
  const named = (id: Id): string => names.value.place(id, props.player.id)
  const buildings = built.map((each) =>
    t('thisTurn.buildingIn', {
      building: buildingText('into' in each ? each.into : each.building),
      place: named(each.place),
    }),
  )
  const { spentOnResearch, technologies } = turn.value
  const found = technologies.length > 0 ? technologies.map(technologyText) : [t('research.nothing')]
  const resources = fromResources > 0 ? [t('thisTurn.resources')] : []
  return [
    {
      label: t('thisTurn.research'),
      what: spentOnResearch > 0 ? found : [],
      cash: -spentOnResearch,
    },
    { label: t('thisTurn.built'), what: buildings, cash: -spentOnBuilding },
    { label: t('thisTurn.repaired'), what: repaired.map(named), cash: -spentOnRepairs },
    { label: t('thisTurn.used'), what: resources, cash: fromResources },
    { label: t('thisTurn.bombed'), what: bombed.map(named), cash: 0 },
    { label: t('thisTurn.lost'), what: lost.map(({ id }) => named(id)), cash: 0 },
  ].filter(({ what }) => what.length > 0)
})
const isEmpty = computed(() =>
  [buyers.value, turn.value.taken, turn.value.eliminated, deeds.value].every(
    ({ length }) => length === 0,
  ),
)
</script>

<template>
  <section class="card this-turn">
    <h2 class="caption">{{ t('thisTurn.title') }}</h2>
    <div class="rows">
      <p v-if="isEmpty" class="small">{{ t('thisTurn.nothing') }}</p>
      <BoughtLine v-for="buyer in buyers" :key="buyer.id" :player="buyer" />
      <TookLine v-if="turn.taken.length > 0" :player="player" :turn="turn" />
      <TurnLine
        v-for="{ label, what, cash } in deeds"
        :key="label"
        :label="label"
        :figure="cash ? signedText(cash) : undefined"
        :of="t('thisTurn.cash')"
        :gain="cash > 0"
      >
        {{ what.join(', ') }}
      </TurnLine>
      <BlockLossesLine
        v-if="turn.eliminated.length > 0"
        :player="player"
        :eliminated="turn.eliminated"
      />
      <slot />
    </div>
  </section>
</template>

<style scoped>
.this-turn {
  padding-block: 8px 0;
}

p {
  padding-block: 6px 10px;
}
</style>
