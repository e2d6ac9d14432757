<script setup lang="ts">
import { computed } from 'vue'
import { sum } from '@/core/model/lists'
import { isToPlay } from '@/core/model/powers'
import type { Place } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import DamagedPlace from './DamagedPlace.vue'
import { hasDamage } from './place-filters'
import PlaceRows from './PlaceRows.vue'

/** Whatever is damaged, and then the rest by holder, starting with the player to play. */
const props = defineProps<{ places: readonly Place[] }>()
const { state, names, money } = useGame()

const rank = (holder?: Id | null): number => Number(!!holder && isToPlay(state.value, holder))

const damaged = computed(() =>
  props.places.filter(hasDamage).sort((a, b) => rank(b.owner) - rank(a.owner)),
)
const holders = computed(() =>
  [...state.value.players, undefined]
    .sort((a, b) => rank(b?.id) - rank(a?.id))
    .map((player) => {
      const isTheirs = ({ owner }: Place): boolean => owner === (player?.id ?? null)
      const held = state.value.places.filter(isTheirs)
      const worth = money(sum(held, ({ value }) => value))
      return {
        player,
        sound: props.places.filter((place) => isTheirs(place) && !hasDamage(place)),
        holding: t('places.holding', { count: held.length, worth }),
      }
    })
    .filter(({ sound }) => sound.length > 0),
)
</script>

<template>
  <div>
    <section v-if="damaged.length > 0" class="card rows damage">
      <DamagedPlace v-for="place in damaged" :key="place.id" :place="place" />
    </section>
    <section v-for="{ player, sound, holding } in holders" :key="player?.id ?? ''">
      <h2 class="holder">
        <PlayerBadge v-if="player" :player="player" />
        <span class="caption">{{ player ? names.player(player.id) : t('place.neutral') }}</span>
        <span v-if="player" class="small">{{ holding }}</span>
      </h2>
      <PlaceRows :places="sound" />
    </section>
  </div>
</template>

<style scoped>
.damage {
  box-shadow: inset 0 0 0 2px var(--bad);
}

.holder {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 6px;
  margin: 0 2px 5px;
  font-size: 0.625rem;
  font-weight: 400;
}

.small {
  margin-left: auto;
}

section + section {
  margin-top: 8px;
}
</style>
