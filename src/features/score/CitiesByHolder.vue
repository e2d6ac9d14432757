<script setup lang="ts">
import { computed } from 'vue'
import { sidesOf } from '@/core/model/state'
import { victoryCitiesOf } from '@/core/places/ownership'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'

const { state, names } = useGame()

const sides = computed(() =>
  sidesOf(state.value).map((side) => ({
    side,
    holders: state.value.players
      .filter((player) => player.side === side)
      .map((player) => ({
        player,
        cities: victoryCitiesOf(state.value, side)
          .filter(({ owner }) => owner === player.id)
          .map(({ id, geography }) => geography?.city ?? names.value.place(id))
          .sort(),
      })),
  })),
)
</script>

<template>
  <template v-for="{ side, holders } in sides" :key="side">
    <h2 class="heading">{{ t('score.citiesOf', names.side(side)) }}</h2>
    <ul class="card rows">
      <li v-for="{ player, cities } in holders" :key="player.id" class="row">
        <PlayerBadge :player="player" />
        <span class="grow">
          <span class="row-title">{{ names.player(player.id) }}</span>
          <span class="small">{{ cities.join(', ') || t('score.noCity') }}</span>
        </span>
        <span class="figure">{{ cities.length }}</span>
      </li>
    </ul>
  </template>
</template>
