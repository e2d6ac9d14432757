<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '@/app/i18n'
import { dotted } from '@/app/words/names'
import { dateText, standingText } from '@/app/words/standing'
import type { Copy } from '@/storage/copy'
import GameOptionsButton from './GameOptionsButton.vue'

defineProps<{ copy: Copy }>()
</script>

<template>
  <li>
    <RouterLink
      class="row"
      :to="`/game/${copy.copyId}${copy.summary?.progress.kind === 'finished' ? '/score' : ''}`"
    >
      <span class="grow">
        <span class="strong">{{ copy.name }}</span>
        <span class="small">{{
          dotted(
            copy.summary && t(`rulesets.short.${copy.summary.ruleset}`),
            copy.summary && standingText(copy.summary),
            dateText(copy.updatedAt),
          )
        }}</span>
      </span>
    </RouterLink>
    <GameOptionsButton :copy="copy" />
  </li>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
}
</style>
