<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue'
import { useTitle } from '@vueuse/core'
import { useRouter } from 'vue-router'
import type { RuleId } from '@/core/model/vocabulary'
import { goHome } from '@/stores/go-home'
import { t } from '@/text/i18n'
import { shortened } from '@/text/sentences/names'
import IconButton from '@/ui/buttons/IconButton.vue'
import RulesButton from '@/widgets/rule-links/RulesButton.vue'

const [LONG_TITLE, LONGEST_TITLE] = [20, 32]

/** `pageTitle` names the browser's tab, where that differs. */
const props = defineProps<{ title: string; pageTitle?: string; rule?: RuleId }>()
useTitle(() => `${props.pageTitle ?? props.title} · ${t('app.name')}`)
const router = useRouter()
</script>

<template>
  <header class="screen-header lid">
    <IconButton :icon="ChevronLeft" :label="t('common.home')" @click="goHome(router)" />
    <div class="grow">
      <h1 class="display" :class="{ long: title.length > LONG_TITLE }">
        {{ shortened(title, LONGEST_TITLE) }}
      </h1>
      <slot name="subtitle" />
    </div>
    <slot />
    <RulesButton :rule="rule" />
  </header>
</template>

<style scoped>
.screen-header {
  display: flex;
  flex: none;
  /* Undo keeps its place, however the title wraps. */
  align-items: start;
  min-height: var(--header-height);
  padding: 4px 4px 4px 0;
}

.grow {
  display: grid;
  align-content: center;
  min-height: var(--target);
}

h1 {
  font-size: min(1.375rem, 7vw);
  line-height: 1.05;
}

.long {
  font-size: min(1.25rem, 5.6vw);
}

:slotted(.small) {
  font-size: min(0.75rem, 4.4vw);
  line-height: 1.15;
}

@media (max-height: 440px) {
  .screen-header {
    min-height: 0;
    padding-block: 0;
  }
}
</style>
