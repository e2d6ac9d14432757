<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import type { State } from '@/core/model/state'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import { neutralityText } from '@/text/sentences/places'
import ArtSymbol from '@/ui/art/ArtSymbol.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import { landColour } from './land-colours'
import type { RegionId } from './shapes'

/** Names the region in view, and opens into the other regions and the key. */
const props = defineProps<{ table: State; current: RegionId; regions: readonly RegionId[] }>()
const emit = defineEmits<{ go: [region: RegionId] }>()

const isOpen = ref(false)
const toggle = useTemplateRef('toggle')
const neutrals = computed(
  () =>
    new Map(
      props.table.places.flatMap((place) => {
        const text = neutralityText(place)
        return text ? [[landColour(props.table, place), text]] : []
      }),
    ),
)

function go(region: RegionId): void {
  isOpen.value = false
  toggle.value?.focus()
  emit('go', region)
}
</script>

<template>
  <button
    ref="toggle"
    type="button"
    class="toggle screen-only"
    :aria-label="t('map.menu', { region: t(`map.regions.${current}`) })"
    :aria-expanded="isOpen"
    @click="isOpen = !isOpen"
  >
    <span>
      {{ t(`map.regions.${current}`) }}
      <component :is="isOpen ? ChevronUp : ChevronDown" :size="16" />
    </span>
  </button>
  <div v-if="isOpen" class="card stack menu">
    <div class="tiles">
      <button
        v-for="region in regions"
        :key="region"
        type="button"
        class="tile"
        @click="go(region)"
      >
        {{ t(`map.regions.${region}`) }}
      </button>
    </div>
    <ul class="key small" :aria-label="t('map.key')">
      <li v-for="player in table.players" :key="player.id">
        <span class="swatch" :data-land="player.colour"><PlayerBadge :player="player" /></span>
        {{ namesIn(table).player(player.id) }}
      </li>
      <li v-for="[colour, text] in neutrals" :key="colour">
        <span class="swatch" :data-land="colour" /><span class="neutral">{{ text }}</span>
      </li>
      <li>
        <span class="swatch"><ArtSymbol class="star" name="victory-city" :size="18" /></span>
        {{ t('place.victoryCity') }}
      </li>
    </ul>
    <p class="small">{{ t('map.marks') }} {{ t('map.credit') }}</p>
  </div>
</template>

<style scoped>
.toggle {
  position: absolute;
  top: 2px;
  left: 6px;
  max-width: calc(100% - 110px);
  min-height: var(--target);
  border-radius: 22px;
}

.toggle > span {
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 7px 9px 8px 13px;
  border-radius: 17px;
  background: #26321d;
  color: #fbfaf2;
  font: 600 15px/1 var(--display);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.menu {
  position: absolute;
  z-index: 1;
  top: 48px;
  left: 6px;
  width: min(24rem, 100% - 12px);
  max-height: calc(100% - 54px);
  padding: 8px;
  overflow-y: auto;
  box-shadow: 0 0 0 1px var(--edge);
}

.tiles {
  grid-template-columns: repeat(auto-fit, minmax(min(5rem, 100%), 1fr));
}

.tile {
  min-height: var(--target);
  font-size: 1rem;
}

.key {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(8rem, 100%), 1fr));
  gap: 4px 8px;
}

.key li {
  display: flex;
  align-items: center;
  gap: 6px;
}

.neutral::first-letter {
  text-transform: uppercase;
}

.swatch {
  display: grid;
  flex: none;
  place-items: center;
  width: 36px;
  height: 22px;
  border-radius: 4px;
  background: var(--land);
  font-size: 9px;
}

.swatch[data-land] {
  box-shadow: inset 0 0 0 1px #0005;
}

.swatch[data-land='impassable'] {
  background: repeating-linear-gradient(135deg, #0003 0 1px, #0000 0 5px) var(--land);
}

.star {
  color: #ffd75e;
  stroke: #1a2016;
}
</style>
