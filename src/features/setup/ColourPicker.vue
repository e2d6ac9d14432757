<script setup lang="ts">
import { Check } from '@lucide/vue'
import { BLOCK_COLOURS, type Colour } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'

const chosen = defineModel<Colour>({ required: true })
</script>

<template>
  <div class="colours" role="group" :aria-label="t('setup.colour')">
    <button
      v-for="colour in BLOCK_COLOURS"
      :key="colour"
      type="button"
      :data-colour="colour"
      :aria-label="t(`names.${colour}`)"
      :aria-pressed="colour === chosen"
      @click="chosen = colour"
    >
      <span class="block-face"
        ><Check v-if="colour === chosen" :size="20" :stroke-width="3"
      /></span>
    </button>
  </div>
</template>

<style scoped>
.colours {
  display: grid;
  grid-template-columns: repeat(3, var(--target));
  justify-content: center;
}

button {
  flex: none;
  width: var(--target);
  height: var(--target);
  padding: 6px;
  border-radius: 10px;
}

span {
  height: 100%;
}
</style>
