<script setup lang="ts">
import { Check } from '@lucide/vue'
import { t } from '@/app/i18n'
import { COLOURS, type Colour } from '@/core/model/vocabulary'

const chosen = defineModel<Colour>({ required: true })
</script>

<template>
  <div class="colours" role="group" :aria-label="t('setup.colour')">
    <button
      v-for="colour in COLOURS"
      :key="colour"
      type="button"
      :data-colour="colour"
      :aria-label="t(`names.${colour}`)"
      :aria-pressed="colour === chosen"
      @click="chosen = colour"
    >
      <span><Check v-if="colour === chosen" :size="20" :stroke-width="3" /></span>
    </button>
  </div>
</template>

<style scoped>
.colours {
  display: flex;
  justify-content: space-between;
}

button {
  flex: none;
  width: var(--target);
  height: var(--target);
  padding: 6px;
  border-radius: 10px;
}

span {
  display: grid;
  place-items: center;
  height: 100%;
  border-radius: 7px;
  background: var(--fill);
  box-shadow:
    inset 0 -3px #0003,
    inset 0 0 0 1px #fff2;
  color: #fff;
}
</style>
