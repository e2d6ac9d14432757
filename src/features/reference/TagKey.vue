<script setup lang="ts">
import { t } from '@/text/i18n'
import { ORIGINS } from './cards/cards'
</script>

<template>
  <h3 class="heading">{{ t('reference.keyTitle') }}</h3>
  <dl class="card rows">
    <div v-for="origin in ORIGINS" :key="origin">
      <dt class="tag">{{ t(`reference.origins.${origin}`) }}</dt>
      <dd class="small">{{ t(`reference.meanings.${origin}`) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
div {
  padding-block: 8px;
}

dt {
  margin-bottom: 3px;
}
</style>
