<script setup lang="ts">
import { Skull } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@/core/model/values'
import { lossesScore } from '@/core/queries/races'
import { actingPlayer } from '@/core/queries/whose-go'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'
import type { Contender } from './combatants'
import FiringOrder from './FiringOrder.vue'

const sheets = useSheets()
const { scope, state, names } = useGame()

const acting = computed(() => actingPlayer(state.value)?.id)
const players = computed((): Contender[] =>
  state.value.players
    .map(({ id, side, colour }) => ({ id, side, colour, name: names.value.player(id) }))
    .sort((a, b) => Number(b.id === acting.value) - Number(a.id === acting.value)),
)

/** The defender's losses score for the attacker, whoever is to play. */
function noteLosses(revealed: Id[], attacker?: Id): void {
  sheets.openSheet('block-lost', {
    types: [...new Set(revealed)].join(),
    ...(attacker !== acting.value && { as: attacker }),
  })
}
</script>

<template>
  <FiringOrder
    v-if="state.rules.blocks"
    :scope="scope"
    :turn="state.turn.serial"
    :rules="state.rules.blocks"
    :types="state.rules.production?.units ?? []"
    :players="players"
  >
    <template v-if="lossesScore(state.rules) && !state.result" #losses="{ revealed, sides }">
      <div class="card rows">
        <ListRow
          :icon="Skull"
          :title="t('aide.noteLosses')"
          :detail="t('aide.noteLossesDetail')"
          @click="noteLosses(revealed, sides.attacker.id)"
        />
      </div>
    </template>
  </FiringOrder>
</template>
