<script setup lang="ts">
import { computed } from 'vue'
import { victoryCityTarget } from '@/core/endings/endings'
import { colourOfSide, sidesOf } from '@/core/model/state'
import { isVictoryCity, victoryCitiesOf } from '@/core/places/ownership'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'

const { state, names } = useGame()

const total = computed(() => state.value.places.filter(isVictoryCity).length)
const sides = computed(() =>
  sidesOf(state.value).map((id) => ({
    id,
    colour: colourOfSide(state.value, id),
    held: victoryCitiesOf(state.value, id).length,
    target: victoryCityTarget(state.value.rules, id),
  })),
)

/** The first side fills from the left and the last from the right; a mark follows each one's winning pip. */
const pips = computed(() => {
  const [first, ...others] = sides.value
  const colours = (side: (typeof sides.value)[number]): (string | undefined)[] =>
    Array(side.held).fill(side.colour)
  const held = sides.value.flatMap(colours).length
  const row = [
    ...(first ? colours(first) : []),
    ...Array<string>(total.value - held).fill('none'),
    ...others.flatMap(colours),
  ]
  const marks = others.length === 1 ? [first?.target, total.value - (others[0]?.target ?? 0)] : []
  return row.map((colour, index) => ({
    colour,
    isFirst: index < (first?.held ?? 0),
    mark: index > 0 ? sides.value[marks.indexOf(index)] : undefined,
  }))
})
</script>

<template>
  <div class="track">
    <p class="sides">
      <span v-for="{ id, colour, held, target } in sides" :key="id" :data-colour="colour">
        <b>{{ names.side(id).side }} {{ held }}</b>
        {{ target ? t('score.ofTarget', { target }) : '' }}
      </span>
    </p>
    <div class="pips" aria-hidden="true">
      <i
        v-for="({ colour, mark, isFirst }, index) in pips"
        :key="index"
        :data-colour="colour"
        :class="{ round: isFirst }"
        ><b v-if="mark" :data-colour="mark.colour">{{ mark.target }}</b></i
      >
    </div>
  </div>
</template>

<style scoped>
.track {
  display: grid;
  gap: 7px;
}

.sides {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 12px;
  font-size: 0.875rem;
}

.sides span {
  color: var(--tint);
}

.pips {
  display: flex;
  gap: 2px;
  margin-bottom: 0.375rem;
}

i {
  position: relative;
  flex: 1;
  height: 12px;
  border-radius: 3px;
  background: var(--tint);
}

/* The sides differ in shape as well as in colour. */
.round {
  border-radius: 50%;
}

i[data-colour='none'] {
  background: var(--line);
}

i:has(b) {
  margin-left: 6px;
}

i b {
  position: absolute;
  top: -3px;
  left: -5px;
  padding: 17px 0 0 3px;
  border-left: 2px solid;
  color: var(--tint);
  font: 600 0.75rem/1 var(--display);
  white-space: nowrap;
}
</style>
