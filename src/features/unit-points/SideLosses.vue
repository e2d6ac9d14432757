<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Army } from '@/core/model/army'
import { sameData } from '@/core/model/plain-data'
import { sidesOf } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { armiesOf, creditedSide } from '@/core/queries/armies'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { namedUnits, type NamedUnit } from '@/text/sentences/army-units'
import { dotted, shortened } from '@/text/sentences/names'
import PagedRows from '@/ui/layout/PagedRows.vue'
import NameChoice from '@/widgets/score/NameChoice.vue'
import UnitRow from './UnitRow.vue'

const props = defineProps<{ side: Id }>()
const sheets = useSheets()
const { state, names } = useGame()

/** A unit that is as it was stays the same object, so that a mark draws only its own row again. */
const armies = computed((last?: { army: Army; units: NamedUnit[] }[]) => {
  const before = new Map(last?.flatMap(({ units }) => units).map((unit) => [unit.key, unit]))
  const kept = (unit: NamedUnit): NamedUnit => {
    const old = before.get(unit.key)
    return old && sameData(old, unit) ? old : unit
  }
  return armiesOf(state.value, props.side).map((army) => ({
    army,
    units: namedUnits(army).map(kept),
  }))
})
const enemies = computed(() => sidesOf(state.value).filter((side) => side !== props.side))
const by = ref(enemies.value.length > 1 ? enemies.value[0] : undefined)
const unarmed = computed(() =>
  state.value.players.filter(
    ({ id, side }) =>
      side === props.side && state.value.armies.every(({ player }) => player !== id),
  ),
)
</script>

<template>
  <NameChoice
    v-if="by && armies.length > 0"
    v-model="by"
    :label="t('battle.hitBy')"
    show-label
    class="credit"
    :options="enemies"
    :text="(each) => shortened(names.side(each).side, 36)"
  />
  <section v-for="({ id }, index) in unarmed" :key="id" class="card stack">
    <div class="grow">
      <h2 class="display">{{ t('battle.noArmy', { player: names.player(id) }) }}</h2>
      <p class="small">{{ t('battle.noArmyDetail') }}</p>
    </div>
    <button
      type="button"
      class="button"
      :class="{ primary: index === 0 && armies.length === 0 }"
      @click="sheets.openSheet('add-army', { player: id })"
    >
      <Plus :size="20" />{{ t('armies.add') }}
    </button>
  </section>
  <template v-for="{ army, units } in armies" :key="army.id">
    <h2 v-if="armies.length + unarmed.length > 1" class="heading">
      {{ dotted(names.player(army.player), names.of(army.name)) }}
    </h2>
    <ul v-if="units.length > 0" class="card rows units">
      <PagedRows v-slot="{ item }" :items="units" :key-of="({ key }) => key">
        <UnitRow
          :name="item.name"
          :unit="item.scoring"
          :by="by"
          :credited="creditedSide(state, army, item.scoring)"
        />
      </PagedRows>
    </ul>
    <p v-else class="card small">{{ t('battle.noUnits') }}</p>
  </template>
</template>

<style scoped>
.card.units {
  padding: 2px 0;
}

/* Every tap depends on it, so it stays in view. */
.credit {
  position: sticky;
  top: -2px;
  z-index: 1;
  padding-block: 2px 4px;
  background: var(--page);
}
</style>
