<script setup lang="ts">
import { Pencil, ShoppingCart } from '@lucide/vue'
import { computed, ref } from 'vue'
import { offers } from '@/core/actions/decide'
import { bookNumber } from '@/core/actions/set-number'
import { incomeOf } from '@/core/economy/income'
import { isToPlay, powerIdOf, powerOf } from '@/core/model/powers'
import { seatsArePowers, type Player } from '@/core/model/state'
import { technologiesOf } from '@/core/powers/technologies'
import { hasTurnLeft } from '@/core/queries/whose-go'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import { technologyEffectText, technologyText } from '@/text/sentences/technologies'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import SumLine from '@/ui/layout/SumLine.vue'
import EconomyChoice from '@/widgets/players/EconomyChoice.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import { actionTiles } from './action-tiles'
import ActionTiles from './ActionTiles.vue'
import IncomeSum from './IncomeSum.vue'
import TreasuryLines from './TreasuryLines.vue'

const VIEWS = ['treasury', 'income'] as const

const props = defineProps<{ player: Player }>()
const sheets = useSheets()
const { state, names } = useGame()

const view = ref(VIEWS.find((each) => each === sheets.param('view')) ?? 'treasury')
const figures = computed(() => ({
  treasury: numberText(props.player.treasury),
  income: signedText(incomeOf(state.value, props.player).total),
}))
</script>

<template>
  <AppSheet
    :title="t('books.title', { player: names.player(player.id) })"
    :subtitle="powerOf(state, player).playedBy"
    :player="player"
    rule="income"
    tall
  >
    <template #bar>
      <EconomyChoice
        class="economies"
        :player="player"
        @choose="sheets.swapSheet('books', { player: $event, ...(view === 'income' && { view }) })"
      />
      <SegmentedChoice
        v-model="view"
        :label="t('books.view')"
        :options="VIEWS"
        :text="(each) => t(`books.${each}`, { figure: figures[each] })"
      />
    </template>
    <TreasuryLines v-if="view === 'treasury'" :player="player" />
    <IncomeSum v-else :income="incomeOf(state, player)" :player="player" :table="state"
      ><SumLine total :title="t('books.eachTurn')" :figure="figures.income"
    /></IncomeSum>
    <template v-if="technologiesOf(state, player.id).length > 0">
      <h3 class="heading">{{ t('research.owned') }}</h3>
      <ul class="card rows">
        <SumLine
          v-for="{ id } in technologiesOf(state, player.id)"
          :key="id"
          :title="technologyText(id)"
          :detail="technologyEffectText(id)"
          figure=""
        />
      </ul>
    </template>
    <template v-if="!state.result && !isToPlay(state, player.id)">
      <button
        v-if="offers(state, 'buy') && hasTurnLeft(state, powerIdOf(state, player.id))"
        type="button"
        class="button"
        @click="sheets.openSheet('buy', { as: player.id, ahead: 'yes' })"
      >
        <ShoppingCart :size="18" />{{ t('books.draft') }}
      </button>
      <h3 class="heading">{{ t('books.forgotten') }}</h3>
      <ActionTiles :tiles="actionTiles(state, player)" :as="player.id" />
    </template>
    <template v-if="!state.result" #dock>
      <div class="pair">
        <button
          type="button"
          class="button"
          @click="
            sheets.openSheet(seatsArePowers(state) ? 'played-by' : 'rename-player', {
              player: powerOf(state, player).id,
            })
          "
        >
          {{ t(seatsArePowers(state) ? 'books.playedBy' : 'books.renamePlayer') }}
        </button>
        <button
          type="button"
          class="button"
          :disabled="!bookNumber(state, { number: view, player: player.id })"
          @click="sheets.openSheet('set-number', { number: view, player: player.id })"
        >
          <Pencil :size="16" />{{ t('byHand.title') }}
        </button>
      </div>
    </template>
  </AppSheet>
</template>

<style scoped>
.economies {
  margin-bottom: 6px;
}
</style>
