<script setup lang="ts">
import { targetStandings } from '@/core/queries/win-targets'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { targetText } from '@/text/sentences/targets'
import HolderBadge from '@/widgets/places/HolderBadge.vue'

const { state, names } = useGame()
</script>

<template>
  <template v-for="{ target, places, held, needed } in targetStandings(state)" :key="target.id">
    <h2 class="heading">
      {{
        t('effects.targetNow', {
          ...names.side(target.side),
          label: targetText(target.id),
          held: held.length,
          target: needed,
        })
      }}
    </h2>
    <ul class="card cities">
      <li v-for="place in places" :key="place.id" :class="{ strong: held.includes(place) }">
        <HolderBadge :table="state" :owner="place.owner" />
        {{ place.geography?.city ?? names.place(place.id) }}
        <span class="unseen">{{ names.player(place.owner) }}</span>
      </li>
    </ul>
  </template>
</template>

<style scoped>
.cities {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(8rem, 100%), 1fr));
  gap: 6px 10px;
}

li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 8px;
}

.badge {
  font-size: 12px;
}
</style>
