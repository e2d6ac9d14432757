<script setup lang="ts">
import { ChevronRight, Link2, Unlink } from '@lucide/vue'
import { computed } from 'vue'
import type { LinkView } from '@/link/link-view'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { linkText } from '@/text/sentences/phones'

const props = defineProps<{ view: LinkView }>()
const sheets = useSheets()
const { state } = useGame()

const isTroubled = computed(() => props.view.phones.some((phone) => phone.state !== 'linked'))
</script>

<template>
  <div class="lid link-status screen-only" role="status">
    <button type="button" @click="sheets.openSheet('link')">
      <span class="pill" :class="{ troubled: isTroubled }">
        <component :is="isTroubled ? Unlink : Link2" :size="15" />
        <span class="grow">{{ linkText(view, state) }}</span>
        <ChevronRight :size="15" />
      </span>
    </button>
  </div>
</template>

<style scoped>
.link-status {
  display: flow-root;
  background: var(--lid);
}

/* The target reaches a little further than what is drawn. */
button {
  position: relative;
  z-index: 1;
  display: grid;
  align-items: center;
  width: 100%;
  min-height: var(--target);
  margin-block: -4px;
  padding: 7px var(--margin);
}

.pill {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 4px 6px 4px 9px;
  border-radius: 13px;
  background: #00000040;
  font: 600 0.9375rem/1.15 var(--display);
  text-align: start;
}

.troubled {
  background: var(--brass);
  color: var(--on-brass);
}
</style>
