<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useGame } from '@/stores/game-in-view'
import { tabPath } from '@/stores/tab-paths'
import { t } from '@/text/i18n'
import type { Tab } from './tabs'

defineProps<{ tabs: Tab[]; current?: string }>()
const { copyId } = useGame()
</script>

<template>
  <nav :aria-label="t('game.tabs')">
    <RouterLink
      v-for="tab in tabs"
      :key="tab.id"
      :to="tabPath(copyId, tab.id)"
      replace
      :class="{ current: tab.id === current }"
      :aria-current="tab.id === current ? 'page' : undefined"
    >
      <component :is="tab.icon" :size="22" />
      <span>{{ t(`tabs.${tab.id}`) }}</span>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  border-top: 1px solid var(--line);
  background: var(--card);
  box-shadow: 0 40px 0 var(--card);
}

a {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2px;
  min-height: 56px;
  color: var(--muted);
  font-size: min(0.75rem, 3.9vw);
}

.current {
  color: var(--accent);
  font-weight: 700;
}

@media (max-height: 440px) {
  a {
    flex-direction: row;
    gap: 6px;
    min-height: var(--target);
  }
}
</style>
