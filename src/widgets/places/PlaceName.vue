<script setup lang="ts">
import type { PlaceSetup } from '@/core/model/setup'
import type { Place } from '@/core/model/state'
import { isVictoryCity } from '@/core/places/ownership'
import { t } from '@/text/i18n'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'

/** A place with its city beside it, and a star if that is a victory city. */
defineProps<{ place: Place | PlaceSetup; name: string }>()
</script>

<template>
  <span class="place-name">
    <span>{{ name }}</span>
    {{ ' ' }}
    <span v-if="place.geography?.city || isVictoryCity(place)" class="small city">
      <ArtSymbol v-if="isVictoryCity(place)" name="victory-city" :size="13" />
      {{ place.geography?.city }}
      <span v-if="isVictoryCity(place)" class="unseen">{{ t('place.victoryCity') }}</span>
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
