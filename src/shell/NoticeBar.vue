<script setup lang="ts">
import { useNotice } from '@/stores/notice'

const notice = useNotice()

function accept(): void {
  const offer = notice.current?.offer
  notice.dismiss()
  offer?.run()
}
</script>

<template>
  <div class="notices" role="status">
    <div v-if="notice.current" class="notice">
      <p>{{ notice.current.text }}</p>
      <button v-if="notice.current.offer" type="button" @click="accept">
        {{ notice.current.offer.label }}
      </button>
    </div>
  </div>
</template>

<style scoped>
/* Clear of the dock and the tabs, and no obstacle to a tap. */
.notices {
  position: fixed;
  inset: auto var(--gutter) calc(min(8.25rem, 28dvh) + env(safe-area-inset-bottom));
  display: flex;
  justify-content: center;
  pointer-events: none;
}

/* The next thing to tap is most likely in that row. */
.screen:has(.action-row) ~ .notices {
  bottom: calc(min(12.25rem, 36dvh) + env(safe-area-inset-bottom));
}

.screen:has(.unpaid) ~ .notices {
  bottom: calc(min(15.5rem, 44dvh) + env(safe-area-inset-bottom));
}

.notice {
  display: flex;
  align-items: center;
  max-width: var(--column);
  border-radius: var(--radius);
  background: var(--ink);
  box-shadow: 0 4px 16px #0004;
  color: var(--page);
  font-size: 0.875rem;
}

p {
  padding: 9px 14px;
}

button {
  flex: none;
  min-height: var(--target);
  padding-inline: 4px 14px;
  font-weight: 700;
  text-decoration: underline;
  pointer-events: auto;
}
</style>
