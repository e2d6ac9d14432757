<script setup lang="ts">
import { Settings } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'
import RulesButton from '@/widgets/rule-links/RulesButton.vue'
import emblem from './pictures/emblem.svg?url'

/** `welcomes`: it says what the app is for. */
defineProps<{ welcomes: boolean }>()
const router = useRouter()
</script>

<template>
  <header class="lid" :class="{ welcomes }">
    <h1><img loading="lazy" :src="emblem" alt="" width="45" height="50" />{{ t('app.name') }}</h1>
    <RulesButton />
    <IconButton :icon="Settings" :label="t('app.settings')" @click="router.push('/settings')" />
    <p v-if="welcomes">{{ t('app.tagline') }}</p>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: 1fr auto auto;
  align-items: center;
  padding: 6px 4px 6px 14px;
}

h1 {
  display: flex;
  align-items: center;
  gap: 0.25em;
  font: 600 min(1.875rem, 11vw) / 1 var(--display);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  /* Until the display type has arrived, a wider one stands in. */
  white-space: nowrap;
}

img {
  flex: none;
  width: auto;
  height: 1.15em;
}

p {
  grid-column: 1 / -1;
  padding: 8px 10px 0 2px;
  color: var(--muted);
  font-size: min(0.9375rem, 5.5vw);
}

@container (min-height: 30em) {
  .welcomes {
    padding-block: 20px 16px;
  }

  .welcomes h1 {
    font-size: min(2.875rem, 12vw);
  }
}
</style>
