<script setup lang="ts">
import { DIE_FACES } from '@/core/model/values'
import { t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import DieFace from '@/widgets/dice/DieFace.vue'

defineProps<{ most: number; isShared: boolean }>()
const amount = defineModel<number>({ required: true })
</script>

<template>
  <li>
    <p class="row">
      <span class="grow">
        <span class="row-title">{{ t('reasons.bonds') }}</span>
        <span class="small">{{ t(isShared ? 'collect.bondsShare' : 'collect.bondsDie') }}</span>
      </span>
      <span class="figure">{{ signedText(amount) }}</span>
    </p>
    <div class="faces" role="group" :aria-label="t('reasons.bonds')">
      <button
        v-for="die in DIE_FACES"
        :key="die"
        type="button"
        class="tile"
        :disabled="die > most"
        :aria-label="signedText(die)"
        :aria-pressed="die === amount"
        @click="amount = die === amount ? 0 : die"
      >
        <DieFace :die="die" />
      </button>
    </div>
  </li>
</template>

<style scoped>
.faces {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--target), 1fr));
  gap: 2px;
  padding: 0 6px 8px;
}

.tile {
  min-height: var(--target);
  padding: 0;
}

[aria-pressed='true'] {
  --pip: var(--chosen);
}
</style>
