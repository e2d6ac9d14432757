<script setup lang="ts">
import { GLOBAL_1940 } from '@/core/rulesets/global-1940/standard'
import { BLOCKS } from '@/core/rulesets/common/sections'
import { useScope } from '@/stores/drafts'
import { t } from '@/text/i18n'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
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
