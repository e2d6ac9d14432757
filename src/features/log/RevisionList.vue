<script setup lang="ts">
import type { Revision } from '@/core/ledger/correction'
import type { State } from '@/core/model/state'
import { t } from '@/text/i18n'
import { revisionWords } from '@/text/sentences/corrections'
import PagedRows from '@/ui/layout/PagedRows.vue'

defineProps<{ kind: 'troubled' | 'later'; revisions: readonly Revision[]; today: State }>()

function isOverruled({ now, objections }: Revision): boolean {
  return !!now && objections.some(({ waivable }) => waivable)
}
</script>

<template>
  <template v-if="revisions.length > 0">
    <h3 class="heading">{{ t(`correction.${kind}`, { count: revisions.length }) }}</h3>
    <ul class="card rows">
      <PagedRows v-slot="{ item }" :items="revisions">
        <li v-for="words in [revisionWords(item, today)]" :key="words.title" class="row">
          <span class="grow">
            <component :is="item.now ? 'span' : 's'">{{ words.title }}</component>
            <span v-for="detail in words.details" :key="detail" class="small">{{ detail }}</span>
            <span v-for="warning in words.warnings" :key="warning" class="small bad strong">{{
              warning
            }}</span>
          </span>
        </li>
      </PagedRows>
    </ul>
    <p v-if="kind === 'troubled' && revisions.some(isOverruled)" class="small">
      {{ t('correction.troubledDetail') }}
    </p>
  </template>
</template>

<style scoped>
li {
  font-size: 0.9375rem;
}
</style>
