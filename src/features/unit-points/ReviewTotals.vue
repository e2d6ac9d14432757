<script setup lang="ts">
import { CircleCheck, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { totalOf, type ParsedArmy } from '@/army-lists/common/parsed-army'
import { numberText, t } from '@/text/i18n'
import type { GameLimit } from '@/text/sentences/parsed-army'
import LimitMeter from './LimitMeter.vue'

const props = defineProps<{ army: ParsedArmy; game?: GameLimit }>()
const total = computed(() => totalOf(props.army))
const agrees = computed(() => total.value === props.army.declared)
</script>

<template>
  <div class="card totals" role="status">
    <p class="grow">
      <span class="small">{{ t('review.sum', { count: army.units.length }) }}</span>
      <span class="figure">{{ numberText(total) }}</span>
    </p>
    <component
      :is="agrees ? CircleCheck : TriangleAlert"
      v-if="army.declared !== undefined"
      :size="26"
      :class="agrees ? 'good' : 'bad'"
      role="img"
      :aria-label="t(agrees ? 'review.agrees' : 'review.differs')"
    />
    <p v-if="army.declared !== undefined" class="grow declared">
      <span class="small">{{ t('review.declared') }}</span>
      <span class="figure">{{ numberText(army.declared) }}</span>
    </p>
    <LimitMeter v-if="game" class="limit" :total="total + game.fielded" :limit="game.limit" />
  </div>
</template>

<style scoped>
.totals {
  display: grid;
  grid-template-columns: 1fr auto auto;
  align-items: end;
  gap: 2px 8px;
  padding-block: 6px;
}

.figure {
  font-size: 2rem;
}

.declared {
  grid-column: 3;
  max-width: 40vw;
  text-align: end;
}

.limit {
  grid-column: 1 / -1;
}
</style>
