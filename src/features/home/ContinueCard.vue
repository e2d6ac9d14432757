<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { findById } from '@/core/model/lists'
import type { Playthrough } from '@/storage/playthrough'
import { t } from '@/text/i18n'
import { standingText } from '@/text/sentences/standing'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import GameOptionsButton from './GameOptionsButton.vue'

/** Empty until the playthrough has loaded. */
const props = defineProps<{ playthrough?: Playthrough }>()

const toPlay = computed(() => {
  const summary = props.playthrough?.summary
  return summary?.progress.kind === 'playing'
    ? findById(summary.players, summary.progress.toPlay)
    : undefined
})
</script>

<template>
  <section class="card stack continue">
    <template v-if="playthrough">
      <div class="top">
        <div class="grow">
          <p v-if="playthrough.summary" class="small">
            {{ t(`rulesets.${playthrough.summary.ruleset}`) }}
          </p>
          <h2 class="display">{{ playthrough.name }}</h2>
          <p v-if="playthrough.summary" class="small">{{ standingText(playthrough.summary) }}</p>
        </div>
        <PlayerBadge v-if="toPlay" :player="toPlay" />
        <GameOptionsButton :playthrough="playthrough" />
      </div>
      <RouterLink :to="`/game/${playthrough.copyId}`" class="button primary">{{
        t('home.continue')
      }}</RouterLink>
    </template>
  </section>
</template>

<style scoped>
.continue {
  min-height: 9.3rem;
}

.top {
  display: flex;
  align-items: center;
  gap: 4px;
}
</style>
