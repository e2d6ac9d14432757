<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { findById } from '@/core/model/lists'
import type { Playthrough } from '@/storage/playthrough'
import { t } from '@/text/i18n'
import { shortened } from '@/text/sentences/names'
import { standingText } from '@/text/sentences/standing'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import GameOptionsButton from './GameOptionsButton.vue'
import GamePicture from './GamePicture.vue'

const LONGEST_NAME = 40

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
  <section class="continue">
    <template v-if="playthrough">
      <div class="top">
        <PlayerBadge v-if="toPlay" :player="toPlay" />
        <GamePicture v-else-if="playthrough.summary" :ruleset="playthrough.summary.ruleset" />
        <div class="grow">
          <h2 class="row-title">{{ shortened(playthrough.name, LONGEST_NAME) }}</h2>
          <p v-if="playthrough.summary" class="small">{{ standingText(playthrough.summary) }}</p>
        </div>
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
  display: grid;
  flex: none;
  align-items: center;
  gap: 6px 24px;
  min-height: 7.5rem;
  padding: 8px var(--margin) 10px;
  background: var(--card);
  box-shadow: 0 0 0 1px var(--line);
}

.top {
  display: flex;
  align-items: center;
  gap: 10px;
  padding-inline: 2px 8px;
}

.badge {
  font-size: 19px;
}

@container (min-width: 36em) {
  .continue {
    grid-template-columns: 1fr 1fr;
    min-height: 4.375rem;
  }
}
</style>
