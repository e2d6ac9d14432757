<script setup lang="ts">
import { Pencil, ShoppingCart } from '@lucide/vue'
import { computed, ref } from 'vue'
import { offers } from '@/core/actions/decide'
import { incomeOf } from '@/core/economy/income'
import { seatsArePowers, type Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import SumLine from '@/ui/layout/SumLine.vue'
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
    :subtitle="player.playedBy"
    :player="player"
    rule="income"
    tall
  >
    <template #bar>
      <SegmentedChoice
        v-model="view"
        :label="t('books.view')"
        :options="VIEWS"
        :text="(each) => t(`books.${each}`, { figure: figures[each] })"
      />
    </template>
    <TreasuryLines v-if="view === 'treasury'" :player="player" />
    <IncomeSum v-else :income="incomeOf(state, player)" :table="state"
      ><SumLine total :title="t('books.eachTurn')" :figure="figures.income"
    /></IncomeSum>
    <template v-if="!state.result && player.id !== state.turn.player">
      <button
        v-if="offers(state, 'buy')"
        type="button"
        class="button"
        @click="sheets.openSheet('buy', { as: player.id, ahead: 'yes' })"
      >
        <ShoppingCart :size="18" />{{ t('books.draft') }}
      </button>
      <h3 class="heading">{{ t('books.forgotten') }}</h3>
      <ActionTiles :tiles="actionTiles(state)" :as="player.id" />
    </template>
    <template v-if="!state.result" #dock>
      <div class="pair">
        <button
          type="button"
          class="button"
          @click="
            sheets.openSheet(seatsArePowers(state) ? 'played-by' : 'rename-player', {
              player: player.id,
            })
          "
        >
          {{ t(seatsArePowers(state) ? 'books.playedBy' : 'books.renamePlayer') }}
        </button>
        <button
          type="button"
          class="button"
          @click="sheets.openSheet('set-number', { number: view, player: player.id })"
        >
          <Pencil :size="16" />{{ t('byHand.title') }}
        </button>
      </div>
    </template>
  </AppSheet>
</template>
