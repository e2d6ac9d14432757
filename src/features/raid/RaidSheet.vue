<script setup lang="ts">
import { computed, ref, shallowReactive } from 'vue'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import type { Strike } from '@/core/actions/raid'
import { standingBuildings, type Place, type Player } from '@/core/model/state'
import type { BuildingKind } from '@/core/model/vocabulary'
import BuildingState from '@/ui/BuildingState.vue'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import ActionSheet from '../game/ActionSheet.vue'
import DamagePad from './DamagePad.vue'
import DiceTray from './DiceTray.vue'

const METHODS = ['entered', 'rolled'] as const

const props = defineProps<{ actor: Player; place: Place }>()
const { state, names } = useGame()

const method = ref<Strike['kind']>('entered')
const byMethod = {
  entered: shallowReactive(new Map<BuildingKind, Strike | undefined>()),
  rolled: shallowReactive(new Map<BuildingKind, Strike | undefined>()),
}
const targets = computed(() => standingBuildings(props.place))
const strikes = computed(() =>
  targets.value.flatMap(({ kind }) => byMethod[method.value].get(kind) ?? []),
)
</script>

<template>
  <ActionSheet
    :title="t('raid.title', { player: names.player(actor.id), place: names.place(place.id) })"
    :subtitle="t(`raid.how-${method}`)"
    :player="actor"
    rule="bombing"
    tall
    preview="dock"
    :action="
      strikes.length > 0 ? { kind: 'raid', actor: actor.id, place: place.id, strikes } : null
    "
    :label="t('raid.commit')"
  >
    <template #bar>
      <SegmentedChoice
        v-model="method"
        :label="t('raid.dice')"
        :options="METHODS"
        :text="(each) => t(`raid.${each}`)"
      />
    </template>
    <p v-if="targets.length === 0" class="card small">{{ t('raid.nothingStands') }}</p>
    <template v-if="state.rules.buildings">
      <section v-for="building in targets" :key="building.kind" class="card stack target">
        <BuildingState :rules="state.rules" :building="building" />
        <DamagePad
          v-show="method === 'entered'"
          :rules="state.rules.buildings"
          :building="building"
          @strike="byMethod.entered.set(building.kind, $event)"
        />
        <DiceTray
          v-show="method === 'rolled'"
          :rules="state.rules.buildings"
          :building="building"
          @strike="byMethod.rolled.set(building.kind, $event)"
        />
      </section>
    </template>
  </ActionSheet>
</template>

<style scoped>
.target {
  gap: 4px;
  padding-block: 8px 10px;
}
</style>
