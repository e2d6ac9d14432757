<script setup lang="ts">
import type { Difference } from '@/core/house-rules/settings'
import type { Setup } from '@/core/model/setup'
import { t } from '@/text/i18n'
import { differenceText, settingLabel } from '@/text/sentences/house-rules'
import { namesIn } from '@/text/sentences/names'

defineProps<{ setup: Setup; differing: readonly Difference[] }>()
</script>

<template>
  <details v-if="differing.length > 0" class="card differences" open tabindex="0">
    <summary class="display">{{ t('reference.differs') }}</summary>
    <dl class="rows">
      <div v-for="each in differing" :key="each.setting.id">
        <dt>{{ settingLabel(each.setting, namesIn(setup)) }}</dt>
        <dd class="strong">{{ differenceText(each) }}</dd>
      </div>
    </dl>
  </details>
</template>

<style scoped>
/* It comes before the card that was asked for, and so must leave that room. */
.differences {
  max-height: 30dvh;
  padding-block: 0;
  overflow-y: auto;
  background: var(--warning-wash);
}

summary {
  align-content: center;
  min-height: var(--target);
  font-size: 1.25rem;
  cursor: pointer;
}

dl > div {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  column-gap: 12px;
  padding-block: 5px;
  font-size: 0.875rem;
}
</style>
