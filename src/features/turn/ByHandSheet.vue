<script setup lang="ts">
import { computed } from 'vue'
import { offers } from '@/core/actions/decide'
import {
  bookNumber,
  GAME_NUMBERS,
  SCORE_NUMBERS,
  type NumberTarget,
} from '@/core/actions/set-number'
import { powersOf } from '@/core/model/powers'
import { placeWordOf } from '@/core/model/ruleset'
import { seatsArePowers, sidesOf } from '@/core/model/state'
import { lossesScore } from '@/core/queries/races'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { numberLabel } from '@/text/sentences/number-labels'
import ListRow from '@/ui/layout/ListRow.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import MoneyRows from './MoneyRows.vue'

const GROUPS = ['score', 'game', 'damage'] as const

const sheets = useSheets()
const { state, names } = useGame()

const groups = computed(() => {
  const { places, sides, rules } = state.value
  const targets: Record<(typeof GROUPS)[number], NumberTarget[]> = {
    score: SCORE_NUMBERS.flatMap((number) =>
      sidesOf(state.value).map((side) => ({ number, side })),
    ),
    game: [
      ...GAME_NUMBERS.map((number) => ({ number })),
      ...(sides.length > 0 ? sides : [undefined]).map(
        (side) => ({ number: 'victory-cities', side: side?.id }) as const,
      ),
    ],
    // A board has too many buildings to list: they are set under Territories.
    damage: (rules.board ? [] : places).flatMap(({ id, buildings }) =>
      buildings.map(({ kind }) => ({ number: 'damage', place: id, building: kind }) as const),
    ),
  }
  return GROUPS.map((name) => ({
    name,
    numbers: targets[name].flatMap((target) => {
      const number = bookNumber(state.value, target)
      return number ? { target, label: numberLabel(target, state.value), value: number.value } : []
    }),
  })).filter(({ numbers }) => numbers.length > 0)
})
</script>

<template>
  <AppSheet :title="t('byHand.title')" :subtitle="t('byHand.subtitle')" rule="by-hand" tall>
    <template v-if="state.rules.treasury">
      <h3 class="heading">{{ t('byHand.money') }}</h3>
      <MoneyRows />
    </template>
    <template v-for="{ name, numbers } in groups" :key="name">
      <h3 class="heading">{{ t(`byHand.${name}`) }}</h3>
      <div class="card rows">
        <ListRow
          v-for="{ target, label, value } in numbers"
          :key="label"
          :title="label"
          :figure="target.number === 'victory-cities' && value === 0 ? '–' : numberText(value)"
          @click="sheets.openSheet('set-number', target)"
        />
        <template v-if="name === 'game'">
          <ListRow
            v-if="offers(state, 'give-turn')"
            :title="t('byHand.whoseGo')"
            :detail="names.power(state.turn.player)"
            @click="sheets.openSheet('give-turn')"
          />
          <ListRow
            v-if="lossesScore(state.rules)"
            :title="t('losses.title-destroyed')"
            @click="sheets.openSheet('count', { loss: 'destroyed' })"
          />
        </template>
      </div>
    </template>
    <h3 class="heading">{{ t('setup.players') }}</h3>
    <div class="card rows">
      <ListRow
        v-for="{ id, colour, playedBy } in powersOf(state)"
        :key="id"
        :title="names.power(id)"
        :detail="playedBy ?? t(seatsArePowers(state) ? 'books.playedBy' : 'common.rename')"
        @click="
          sheets.openSheet(seatsArePowers(state) ? 'played-by' : 'rename-player', { player: id })
        "
      >
        <template #lead><PlayerBadge :player="{ id, colour }" /></template>
      </ListRow>
    </div>
    <p class="small">
      {{ t(placeWordOf(state.rules) === 'territory' ? 'byHand.inTerritories' : 'byHand.inCities') }}
    </p>
  </AppSheet>
</template>
