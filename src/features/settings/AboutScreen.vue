<script setup lang="ts">
import { t } from '@/text/i18n'
import { rulesetText } from '@/text/sentences/rulesets'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'

const PARTS = ['unofficial', 'privacy'] as const
const SOURCES = ['victory', 'global-1940', 'unit-points', 'block-campaign'] as const
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('home.about')" />
    <main class="body" tabindex="0">
      <section v-for="part in PARTS" :key="part" class="card stack">
        <h2 class="display">{{ t(`about.${part}.title`) }}</h2>
        <p>{{ t(`about.${part}.text`) }}</p>
      </section>

      <h2 class="heading">{{ t('about.sources') }}</h2>
      <dl class="card rows">
        <div v-for="id in SOURCES" :key="id">
          <dt class="row-title">{{ rulesetText(id) }}</dt>
          <dd>{{ t(`about.credits.${id}`) }}</dd>
        </div>
      </dl>

      <h2 class="heading">{{ t('about.map') }}</h2>
      <p class="card">{{ t('about.mapText') }}</p>

      <h2 class="heading">{{ t('about.making') }}</h2>
      <p class="card">{{ t('about.makingText') }}</p>
    </main>
  </div>
</template>

<style scoped>
.body {
  font-size: 0.9375rem;
  line-height: 1.4;
}

.stack {
  gap: 4px;
}

dl > div {
  padding-block: 10px;
}
</style>
