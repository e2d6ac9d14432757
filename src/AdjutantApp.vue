<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { RouterView } from 'vue-router'
import { useInstallation } from './app/installation'
import { useOverlays } from './app/overlays'
import { useSettings } from './app/settings'
import NoticeBar from './ui/NoticeBar.vue'

const RulesSheet = defineAsyncComponent(() => import('./features/rules/RulesSheet.vue'))

const overlays = useOverlays()
useSettings()
void useInstallation().register()
</script>

<template>
  <RouterView />
  <RulesSheet v-if="overlays.rule" :key="overlays.sheetsShown" :rule="overlays.rule" />
  <NoticeBar />
</template>
