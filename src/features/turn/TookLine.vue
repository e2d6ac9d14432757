<script setup lang="ts">
import { computed } from 'vue'
import type { TurnSoFar } from '@/core/ledger/turn-so-far'
import { isSamePower } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import { isVictoryCity } from '@/core/places/ownership'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import TurnLine from './TurnLine.vue'

const props = defineProps<{ player: Player; turn: TurnSoFar }>()
const { state, names, money } = useGame()

/** Victory cities first. A place freed for an ally says whose it is now. */
const places = computed(() =>
  props.turn.taken
    .map((place) => {
      const name = names.value.place(place.id, props.player.id)
      return {
        name,
        isCity: isVictoryCity(state.value.rules, place),
        city: place.geography?.city === name ? undefined : place.geography?.city,
        ally: isSamePower(state.value, place.owner, props.player.id)
          ? undefined
          : names.value.player(place.owner),
      }
    })
    .sort((a, b) => Number(b.isCity) - Number(a.isCity)),
)
</script>

<template>
  <TurnLine
    :label="t('thisTurn.took')"
    :figure="turn.incomeChange ? signedText(turn.incomeChange) : undefined"
    :of="t('thisTurn.income')"
    :gain="turn.incomeChange > 0"
  >
    <template v-for="({ name, isCity, city, ally }, index) in places" :key="index">
      <template v-if="index > 0">{{ ' · ' }}</template>
      <span :class="{ strong: isCity }">{{ name }}</span>
      <ArtSymbol v-if="isCity" name="victory-city" class="accent" />
      <template v-if="city">{{ isCity ? ` ${city}` : ` (${city})` }}</template>
      <template v-if="ally">{{ ` (${t('thisTurn.freedFor', { player: ally })})` }}</template>
    </template>
    <span v-if="turn.loot > 0" class="loot">
      {{ t('thisTurn.looted', { amount: money(turn.loot) }) }}
    </span>
  </TurnLine>
</template>

<style scoped>
svg {
  width: 1em;
  height: 1em;
  margin-left: 0.25em;
  vertical-align: -0.1em;
}

.loot {
  display: block;
  color: var(--good);
}
</style>
