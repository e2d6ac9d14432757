<script setup lang="ts">
import { ChevronLeft, X } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import { useAboveKeyboard } from '@/platform/above-keyboard'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { t } from '@/text/i18n'
import IconButton from '../buttons/IconButton.vue'
import ValidForm from '../fields/ValidForm.vue'
import { useModalSheets } from './modal-sheets'

defineProps<{
  title: string
  subtitle?: string
  tall?: boolean
  /** It needs every line of the screen, so it covers the screen's header too. */
  full?: boolean
  /** The player's colour that its lid has. */
  colour?: string
  /** Its body has no control, so the keyboard needs a stop there to scroll it. */
  scrollsAlone?: boolean
  canGoBack?: boolean
  /** It lies above any other sheet, even one that opens later. */
  upper?: boolean
}>()
const emit = defineEmits<{ close: []; back: []; submit: [] }>()

const titleId = useId()
const dialog = useTemplateRef('dialog')
const body = useTemplateRef('body')
const guard = useDoubleTapGuard()
const aboveKeyboard = useAboveKeyboard()

const noteSheets = useModalSheets()
for (const hook of [onMounted, onBeforeUnmount])
  hook(() => {
    guard.raise()
    noteSheets()
  })

// A dock that grows must not hide the control that made it grow.
let lastTapped: Element | null = null
useResizeObserver(useTemplateRef('dock'), () => lastTapped?.scrollIntoView({ block: 'nearest' }))

// Nor must a keyboard hide the field that called it up.
useResizeObserver(dialog, () =>
  body.value?.querySelector(':is(input, textarea):focus')?.scrollIntoView({ block: 'nearest' }),
)

function noteTap({ target }: MouseEvent): void {
  lastTapped = target instanceof Element ? target.closest('button, label') : null
}
</script>

<template>
  <Teleport :to="upper ? '#upper-sheet-layer' : '#sheet-layer'">
    <div class="layer scrim" @click.self="emit('close')">
      <dialog
        ref="dialog"
        open
        aria-modal="true"
        class="sheet in-colour"
        :data-colour="colour"
        :class="{ tall, full, 'above-keyboard': aboveKeyboard }"
        :style="aboveKeyboard"
        :aria-labelledby="titleId"
        @cancel.self="emit('close')"
      >
        <ValidForm class="contents" @submit="emit('submit')">
          <header class="lid">
            <IconButton
              v-if="canGoBack"
              class="back"
              :icon="ChevronLeft"
              :label="t('common.back')"
              @click="emit('back')"
            />
            <div v-else-if="$slots.lead" class="lead"><slot name="lead" /></div>

            <div class="grow">
              <h2 :id="titleId" class="display" tabindex="-1">{{ title }}</h2>
              <p v-if="subtitle" class="small">{{ subtitle }}</p>
            </div>
            <slot name="figure" />
            <div class="tools">
              <slot name="tools" />
              <IconButton :icon="X" :label="t('common.close')" @click="emit('close')" />
            </div>
          </header>
          <div v-if="$slots.bar" class="bar" @click="body?.scrollTo(0, 0)"><slot name="bar" /></div>
          <div ref="body" class="body" :tabindex="scrollsAlone ? 0 : undefined" @click="noteTap">
            <slot />
          </div>
          <div v-if="$slots.dock" ref="dock" class="dock"><slot name="dock" /></div>
        </ValidForm>
      </dialog>
    </div>
  </Teleport>
</template>

<style scoped>
.scrim {
  position: fixed;
  z-index: 2;
  inset: 0;
  background: linear-gradient(#0003 30px, #0009 110px);
}

.sheet {
  inset: 0;
  width: 100%;
  max-width: var(--column);
  /* The screen's header stays in view, with the turn and whose go it is. */
  max-height: calc(100dvh - var(--header-height) - env(safe-area-inset-top));
  margin: auto auto 0;
  padding: 0 0 env(safe-area-inset-bottom);
  overflow: hidden;
  border: 0;
  border-radius: 14px 14px 0 0;
  background: var(--page);
  box-shadow: 0 -1px var(--line);
  color: inherit;
  animation: rise 0.16s ease-out;
}

.sheet,
.contents {
  display: flex;
  flex: 1 1 auto;
  flex-direction: column;
  min-height: 0;
}

.tall {
  height: 100dvh;
}

.sheet.full {
  height: 100dvh;
  max-height: 100dvh;
  border-radius: 0;
}

.full header {
  border-top: env(safe-area-inset-top) solid transparent;
}

header {
  display: flex;
  align-items: center;
  min-height: 56px;
  padding: 6px 4px 6px var(--gutter);
}

.lead {
  display: grid;
  flex: none;
  margin-right: 10px;
}

.back {
  margin-left: calc(-1 * var(--gutter));
}

h2 {
  font-size: min(1.375rem, 9vw);
  line-height: 1.05;
}

header p {
  font-size: min(0.75rem, 5.6vw);
  line-height: 1.2;
}

.tools {
  display: flex;
  flex: none;
  align-self: start;
}

.bar {
  flex: none;
  padding: 8px var(--margin) 0;
}

.dock {
  max-height: calc(0.55 * var(--view-height, 100dvh));
  padding-top: 8px;
  overflow-y: auto;
  border-top: 1px solid var(--line);
}

@media (max-height: 600px) {
  .sheet {
    max-height: 100dvh;
  }
}

.sheet.above-keyboard {
  inset-block: var(--view-top) calc(100% - var(--view-top) - var(--view-height));
  max-height: var(--view-height);
  padding-bottom: 0;
}

.above-keyboard .dock > :deep(:is(.primary, .danger):last-child) {
  position: sticky;
  bottom: 0;
}

/* A phone held upright, whose keyboard has made the page shorter. */
@container (16em <= height <= 32em) and (19em <= width <= 30em) {
  .dock > :deep(:is(.primary, .danger):last-child) {
    position: sticky;
    bottom: 0;
  }
}

/* With large text there is no room for a body and a dock that each scroll. */
@container (max-height: 32em) and (max-width: 35.99em) and ((height < 16em) or (width < 19em) or (width > 30em)) {
  .contents {
    display: block;
    overflow-y: auto;
  }

  .body {
    overflow: visible;
  }

  .dock {
    max-height: none;
    overflow: visible;
  }
}

/* On its side, the dock goes beside the body. */
@container (max-height: 32em) and (min-width: 36em) {
  .contents:has(> .dock) {
    display: grid;
    grid-template: 'header header' auto 'bar dock' auto 'body dock' minmax(0, 1fr) / 3fr 2fr;
  }

  .contents:has(> .dock) > header {
    grid-area: header;
    min-height: 0;
    padding-block: 2px;
  }

  .contents:has(> .dock) > .body {
    grid-area: body;
  }

  .dock {
    grid-area: dock;
    align-content: safe end;
    max-height: none;
    border-top: 0;
    border-left: 1px solid var(--line);
  }
}

@keyframes rise {
  from {
    opacity: 0.6;
    translate: 0 24px;
  }
}
</style>
