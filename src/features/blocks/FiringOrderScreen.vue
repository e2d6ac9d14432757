<script setup lang="ts">
import { BLOCK_TYPES, BLOCKS } from '@/core/rulesets/common/sections'
import { useScope } from '@/stores/drafts'
import { t } from '@/text/i18n'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import { HOME_SCOPE } from './firing-order-draft'
import FiringOrder from './FiringOrder.vue'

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
      <FiringOrder v-if="loaded" :scope="HOME_SCOPE" :rules="BLOCKS" :types="BLOCK_TYPES" />
    </main>
  </div>
</template>
