<script setup lang="ts">
import { computed } from 'vue'
import type { Place } from '@/core/model/state'
import { isVictoryCity } from '@/core/places/ownership'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'

/** A place with its city beside it, and a star if that is a victory city. */
const props = defineProps<{ place: Place; name: string }>()
const { state } = useGame()
const hasStar = computed(() => isVictoryCity(state.value.rules, props.place))
</script>

<template>
  <span class="place-name">
    <span>{{ name }}</span>
    {{ ' ' }}
    <span v-if="place.geography?.city || hasStar" class="small city">
      <ArtSymbol v-if="hasStar" name="victory-city" :size="13" />
      {{ place.geography?.city }}
      <span v-if="hasStar" class="unseen">{{ t('place.victoryCity') }}</span>
    </span>
  </span>
</template>

<style scoped>
.place-name {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 7px;
}

.city {
  position: relative;
  font-family: inherit;
}

svg {
  vertical-align: -1px;
}
</style>
