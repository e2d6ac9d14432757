<script setup lang="ts">
import { BLOCKS } from '@/core/rulesets/common/sections'
import { t } from '@/text/i18n'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import HexChecker from './HexChecker.vue'
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.hex')" rule="stacking">
      <template #subtitle>
        <p class="small">{{ t('hex.subtitle') }}</p></template
      >
    </ScreenHeader>
    <main class="pane"><HexChecker :rules="BLOCKS" /></main>
  </div>
</template>
