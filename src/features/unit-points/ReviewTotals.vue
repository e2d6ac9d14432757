<script setup lang="ts">
import { CircleCheck, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { totalOf, type ParsedArmy } from '@/army-lists/common/parsed-army'
import { numberText, t } from '@/text/i18n'

const props = defineProps<{ army: ParsedArmy }>()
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
    <p v-if="army.format !== 'typed'" class="grow declared">
      <span class="small">{{
        t(army.declared === undefined ? 'review.undeclared' : 'review.declared')
      }}</span>
      <span class="figure">{{
        army.declared === undefined ? '–' : numberText(army.declared)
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
