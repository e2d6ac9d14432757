<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '@/app/i18n'
import { standingText } from '@/app/words/standing'
import { findById } from '@/core/model/lists'
import type { Copy } from '@/storage/copy'
import PlayerBadge from '@/ui/PlayerBadge.vue'
import GameOptionsButton from './GameOptionsButton.vue'

/** Empty until the copy has loaded. */
const props = defineProps<{ copy?: Copy }>()

const toPlay = computed(() => {
  const summary = props.copy?.summary
  return summary?.progress.kind === 'playing'
    ? findById(summary.players, summary.progress.toPlay)
    : undefined
})
</script>

<template>
  <section class="card stack continue">
    <template v-if="copy">
      <div class="top">
        <div class="grow">
          <p v-if="copy.summary" class="small">{{ t(`rulesets.${copy.summary.ruleset}`) }}</p>
          <h2 class="display">{{ copy.name }}</h2>
          <p v-if="copy.summary" class="small">{{ standingText(copy.summary) }}</p>
        </div>
        <PlayerBadge v-if="toPlay" :player="toPlay" />
        <GameOptionsButton :copy="copy" />
      </div>
      <RouterLink :to="`/game/${copy.copyId}`" class="button primary">{{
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
