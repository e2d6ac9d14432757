<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { RULESET_IDS } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import GamePicture from './GamePicture.vue'

/** On a slow network the set-up takes a while to come. */
const asked = ref('')
const router = useRouter()
const forget = (): void => void (asked.value = '')
onUnmounted(router.onError(forget))
onUnmounted(router.afterEach(forget))
</script>

<template>
  <div class="choices">
    <RouterLink
      v-for="id in RULESET_IDS"
      :key="id"
      :to="`/new/${id}`"
      class="choice"
      :aria-busy="asked === id || undefined"
      @click.exact="asked = id"
    >
      <GamePicture :ruleset="id" class="cover" />
      <span class="row-title">{{ t(`rulesets.onBox.${id}`) }}</span>{{ ' ' }}
      <span class="small">{{ t(`rulesets.about.${id}`) }}</span>
    </RouterLink>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(max(8.5rem, 40%), 100%), 1fr));
  gap: 10px;
}

.choice {
  display: grid;
  align-content: start;
  gap: 2px;
  padding-bottom: 8px;
  border-bottom: 3px solid var(--edge);
  border-radius: var(--radius);
  outline-offset: 2px;
  background: var(--card);
}

.choice:active {
  translate: 0 1px;
  border-bottom-color: transparent;
}

.choice .cover {
  width: 100%;
  height: auto;
  aspect-ratio: var(--cover-shape, 4 / 3);
  margin-bottom: 6px;
  border-radius: var(--radius) var(--radius) 0 0;
}

span {
  padding-inline: 9px 4px;
}

.row-title {
  text-wrap: balance;
}

.small {
  font-size: 0.75rem;
  line-height: 1.25;
}

@container (min-width: 36em) {
  .choices {
    grid-template-columns: repeat(4, 1fr);
  }
}
</style>
