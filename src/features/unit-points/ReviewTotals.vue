<script setup lang="ts">
import { CircleCheck, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { totalOf, type ParsedArmy } from '@/army-lists/common/parsed-army'
import { numberText, t } from '@/text/i18n'

const props = defineProps<{ reading: ParsedArmy }>()
const total = computed(() => totalOf(props.reading))
const agrees = computed(() => total.value === props.reading.declared)
</script>

<template>
  <div class="card totals" role="status">
    <p class="grow">
      <span class="small">{{ t('review.sum', { count: reading.units.length }) }}</span>
      <span class="figure">{{ numberText(total) }}</span>
    </p>
    <component
      :is="agrees ? CircleCheck : TriangleAlert"
      v-if="reading.declared !== undefined"
      :size="26"
      :class="agrees ? 'good' : 'bad'"
      role="img"
      :aria-label="t(agrees ? 'review.agrees' : 'review.differs')"
    />
    <p v-if="reading.format !== 'typed'" class="grow declared">
      <span class="small">{{
        t(reading.declared === undefined ? 'review.undeclared' : 'review.declared')
      }}</span>
      <span class="figure">{{
        reading.declared === undefined ? '–' : numberText(reading.declared)
      }}</span>
    </p>
  </div>
</template>

<style scoped>
.totals {
  display: flex;
  align-items: center;
  padding-block: 8px;
}

.figure {
  font-size: 2rem;
}

.declared {
  text-align: end;
}

.good {
  color: var(--good);
}
</style>
