<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import type { RulesetId } from '@/core/model/vocabulary'
import { RULESET_IDS } from '@/core/rulesets/manifests'
import { t } from '@/text/i18n'
import { shortRulesetText } from '@/text/sentences/rulesets'

const chosen = defineModel<RulesetId>({ required: true })
</script>

<template>
  <div class="picker">
    <select v-model="chosen" class="row-title" :aria-label="t('reference.ruleset')">
      <option v-for="id in RULESET_IDS" :key="id" :value="id">
        {{ shortRulesetText(id) }}
      </option>
    </select>
    <ChevronDown :size="18" />
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  align-items: center;
  justify-items: end;
}

.picker > * {
  grid-area: 1 / 1;
}

select {
  max-width: 100%;
  min-height: var(--target);
  padding: 0 24px 0 6px;
  border: 0;
  appearance: none;
  background: none;
  font-size: min(1.1875rem, 5.5vw);
  text-align-last: end;
}

option {
  background: var(--box);
}

svg {
  margin-right: 2px;
  pointer-events: none;
}
</style>
