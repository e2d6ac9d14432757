<script setup lang="ts">
import { useScope } from '@/app/drafts'
import { t } from '@/app/i18n'
import { BLOCK_TYPES, BLOCKS } from '@/core/rulesets/sections'
import ScreenHeader from '@/ui/ScreenHeader.vue'
import { HOME_SCOPE } from './aide-draft'
import BattleAide from './BattleAide.vue'

const loaded = useScope(HOME_SCOPE)
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.aide')" rule="combat">
      <template #subtitle>
        <p class="small">{{ t('aide.subtitle') }}</p>
      </template>
    </ScreenHeader>
    <main class="pane">
      <BattleAide v-if="loaded" :scope="HOME_SCOPE" :rules="BLOCKS" :types="BLOCK_TYPES" />
    </main>
  </div>
</template>
