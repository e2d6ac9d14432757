<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Playthrough } from '@/storage/playthrough'
import { dayText } from '@/text/sentences/dates'
import { dotted } from '@/text/sentences/names'
import { shortRulesetText } from '@/text/sentences/rulesets'
import { standingText } from '@/text/sentences/standing'
import GameOptionsButton from './GameOptionsButton.vue'
import GamePicture from './GamePicture.vue'

defineProps<{ playthrough: Playthrough }>()
</script>

<template>
  <li>
    <RouterLink
      class="row"
      :to="`/game/${playthrough.copyId}${playthrough.summary?.progress.kind === 'finished' ? '/score' : ''}`"
    >
      <GamePicture v-if="playthrough.summary" :ruleset="playthrough.summary.ruleset" />
      <span class="grow">
        <span class="row-title">{{ playthrough.name }}</span>
        <span class="small">{{
          dotted(
            playthrough.summary && shortRulesetText(playthrough.summary.ruleset),
            playthrough.summary && standingText(playthrough.summary),
            dayText(playthrough.updatedAt),
          )
        }}</span>
      </span>
    </RouterLink>
    <GameOptionsButton :playthrough="playthrough" />
  </li>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
}
</style>
