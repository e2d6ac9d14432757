<script setup lang="ts">
import { computed } from 'vue'
import { colourOfSide } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { cityTracks } from '@/text/sentences/targets'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'

/** More stars than this are split evenly between rows. */
const LONGEST_ROW = 8
/** More than this could not be taken in at a glance, and the figures say it alone. */
const MOST_STARS = 32

const { state, names } = useGame()

const sides = computed(() =>
  cityTracks(state.value).map((track) => {
    const stars = Math.max(track.held, track.target ?? 0)
    return {
      ...track,
      stars: stars > MOST_STARS ? 0 : stars,
      perRow: Math.ceil(stars / Math.ceil(stars / LONGEST_ROW)) || 1,
    }
  }),
)

function needText(side: Id, held: number, target: number): string {
  if (state.value.result) return t('score.ofTarget', { target })
  return held < target
    ? t('victoryCities.toGo', { ...names.value.side(side), more: target - held })
    : t('victoryCities.reached')
}
</script>

<template>
  <div class="track" :class="{ three: sides.length === 3 && sides[0]?.label }">
    <p v-if="!sides[0]?.label" class="caption title">{{ t('victoryCities.title') }}</p>
    <div
      v-for="{ id, side, label, held, target, stars, perRow } in sides"
      :key="id"
      class="side"
      :data-colour="colourOfSide(state, side)"
    >
      <p v-if="label" class="caption">{{ label }}</p>
      <p class="tally">
        <span class="display">{{ names.side(side).side }} {{ held }}</span>
        <span v-if="target" class="small">{{
          label ? t('score.ofTarget', { target }) : needText(side, held, target)
        }}</span>
      </p>
      <div class="stars" :style="{ gridTemplateColumns: `repeat(${perRow}, minmax(0, 17px))` }">
        <ArtSymbol
          v-for="star in stars"
          :key="star"
          name="victory-city"
          :class="{ wanted: star > held }"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.track {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(max(8rem, 40%), 100%), 1fr));
  gap: 0 10px;
  margin-top: -2px;
}

.three {
  grid-template-columns: repeat(auto-fit, minmax(min(max(4.75rem, 30%), 100%), 1fr));
}

.title {
  grid-column: 1 / -1;
}

.side,
.display {
  color: var(--tint);
}

.display {
  font-size: 1.375rem;
}

.tally {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 5px;
}

.small {
  color: var(--ink);
  font-size: 0.75rem;
}

.stars {
  display: grid;
  column-gap: 1px;
}

svg {
  width: 100%;
  height: 16px;
}

.wanted {
  color: transparent;
  scale: 0.85;
  stroke: var(--muted);
  stroke-width: 1.4;
}
</style>
