<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useGame } from '@/stores/game-in-view'
import { tabPath } from '@/stores/tab-paths'
import { t } from '@/text/i18n'
import { labelOf, type Tab } from './tabs'

defineProps<{ tabs: Tab[]; current?: string }>()
const { copyId, state } = useGame()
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
      <component :is="tab.icon" :size="20" />
      <span>{{ labelOf(tab, state) }}</span>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  background: var(--box);
  box-shadow: 0 40px 0 var(--box);
}

a {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2px;
  min-height: 52px;
  padding-bottom: 2px;
  border-top: 3px solid transparent;
  outline-color: var(--brass);
  color: #c3c9b2;
  font: 600 min(0.8125rem, 4.2vw) / 1 var(--display);
  letter-spacing: 0.04em;
}

.current {
  border-color: currentcolor;
  color: var(--brass);
}

@media (max-height: 440px) {
  a {
    flex-direction: row;
    gap: 6px;
    min-height: var(--target);
  }
}
</style>
