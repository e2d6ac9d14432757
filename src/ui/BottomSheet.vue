<script setup lang="ts">
import { ChevronLeft, X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { t } from '@/app/i18n'
import type { Seat } from '@/core/model/standing'
import IconButton from './IconButton.vue'
import PlayerBadge from './PlayerBadge.vue'
import ValidForm from './ValidForm.vue'

/** The tap that opened the sheet may have been a double tap. */
const ARRIVAL_MS = 400

defineProps<{
  title: string
  subtitle?: string
  player?: Seat
  tall?: boolean
  canGoBack?: boolean
}>()
const emit = defineEmits<{ close: []; back: []; submit: [] }>()

const titleId = useId()
const dialog = useTemplateRef('dialog')
const openedAt = performance.now()

onMounted(() => dialog.value?.showModal())
// Closing before removal gives the focus back.
onBeforeUnmount(() => dialog.value?.close())

function closeFromBackdrop({ target, clientX, clientY }: MouseEvent): void {
  if (!dialog.value || target !== dialog.value || performance.now() - openedAt < ARRIVAL_MS) return
  const { top, left, right } = dialog.value.getBoundingClientRect()
  if (clientY < top || clientX < left || clientX > right) emit('close')
}
</script>

<template>
  <dialog
    ref="dialog"
    class="sheet"
    :class="{ tall }"
    :aria-labelledby="titleId"
    @cancel.prevent="emit('close')"
    @click="closeFromBackdrop"
  >
    <ValidForm class="contents" @submit="emit('submit')">
      <header>
        <IconButton
          v-if="canGoBack"
          class="back"
          :icon="ChevronLeft"
          :label="t('common.back')"
          @click="emit('back')"
        />
        <PlayerBadge v-else-if="player" :player="player" />
        <div class="grow titles">
          <h2 :id="titleId" class="display" tabindex="-1" autofocus>{{ title }}</h2>
          <p v-if="subtitle" class="small">{{ subtitle }}</p>
        </div>
        <slot name="tools" />
        <IconButton :icon="X" :label="t('common.close')" @click="emit('close')" />
      </header>
      <div v-if="$slots.bar" class="bar"><slot name="bar" /></div>
      <div class="body"><slot /></div>
      <div v-if="$slots.dock" class="dock"><slot name="dock" /></div>
    </ValidForm>
  </dialog>
</template>

<style scoped>
.sheet {
  width: 100%;
  max-width: var(--column);
  max-height: calc(100dvh - 16px - env(safe-area-inset-top));
  margin: auto auto 0;
  padding: 0 0 env(safe-area-inset-bottom);
  overflow: hidden;
  border: 0;
  border-radius: 22px 22px 0 0;
  background: var(--page);
  box-shadow: 0 -1px var(--line);
  color: inherit;
  animation: rise 0.16s ease-out;
}

.sheet[open],
.contents {
  display: flex;
  flex: 1 1 auto;
  flex-direction: column;
  min-height: 0;
}

.tall {
  height: 100dvh;
}

.sheet::backdrop {
  background: #000a;
}

header {
  display: flex;
  flex: none;
  align-items: center;
  padding: 12px 6px 10px var(--gutter);
}

.titles:not(:first-child) {
  margin-left: 10px;
}

.back {
  margin-inline: -10px -8px;
}

.bar {
  flex: none;
  padding: 0 var(--gutter) 8px;
}

.dock {
  max-height: 55dvh;
  overflow-y: auto;
  border-top: 1px solid var(--line);
}

@media (max-height: 440px) {
  header {
    padding-block: 2px;
  }
}

@keyframes rise {
  from {
    opacity: 0.6;
    translate: 0 24px;
  }
}
</style>
