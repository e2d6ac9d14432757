<script setup lang="ts">
import { useScope } from '@/app/drafts'
import { t } from '@/app/i18n'
import { GLOBAL_1940 } from '@/core/rulesets/global-1940'
import { BLOCKS } from '@/core/rulesets/sections'
import ScreenHeader from '@/ui/ScreenHeader.vue'
import OddsPanel from './OddsPanel.vue'

const SCOPE = 'odds'
const loaded = useScope(SCOPE)
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.odds')" rule="battles">
      <template #subtitle>
        <p class="small">{{ t('odds.subtitle') }}</p>
      </template>
    </ScreenHeader>
    <main class="pane">
      <OddsPanel v-if="loaded" :scope="SCOPE" :rules="GLOBAL_1940" :blocks="BLOCKS" />
    </main>
  </div>
</template>
