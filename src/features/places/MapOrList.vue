<script setup lang="ts">
import { List, Map as MapIcon } from '@lucide/vue'
import { useElementSize, useLocalStorage } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { painted } from '@/platform/paint'
import { t } from '@/text/i18n'
import IconButton from '@/ui/buttons/IconButton.vue'

/**
 * Fills its parent with the map or the list, whichever was last used for that `job`. With `both`,
 * it shows the two together where there is room. The `search` field heads the list.
 */
const props = defineProps<{ job: 'browsing' | 'picking'; hasMap: boolean; both?: boolean }>()

const prefersList = useLocalStorage(`adjutant.list-for-${props.job}`, false)
const { width, height } = useElementSize(useTemplateRef('root'))
const together = computed(() => {
  if (!props.both || !props.hasMap) return undefined
  if (width.value >= 660) return 'beside'
  return width.value >= 440 && height.value >= 560 ? 'above' : undefined
})
const hasChoice = computed(() => props.hasMap && !together.value)
const showsMap = computed(() => props.hasMap && (!!together.value || !prefersList.value))
const showsList = computed(() => !!together.value || !showsMap.value)

/** Once drawn, the map stays behind the list, so that it is where it was left. */
const wasMapShown = ref(false)
watch(showsMap, (shows) => (wasMapShown.value ||= shows), { immediate: true })

/** In its first frame the list need draw only the rows that are in view. */
const isListNew = ref(false)
watch(
  showsList,
  (shows) => {
    isListNew.value = shows
    void painted().then(() => (isListNew.value = false))
  },
  { immediate: true },
)
</script>

<template>
  <div
    ref="root"
    class="map-or-list"
    :class="[job, together, { mapped: showsMap, choice: hasChoice }]"
  >
    <div v-if="hasChoice" class="segments switch" role="group" :aria-label="t('map.showAs')">
      <IconButton
        :icon="MapIcon"
        :label="t('map.map')"
        :aria-pressed="showsMap"
        @click="prefersList = false"
      />
      <IconButton
        :icon="List"
        :label="t('map.list')"
        :aria-pressed="showsList"
        @click="prefersList = true"
      />
    </div>
    <div v-if="wasMapShown" class="map" :class="{ behind: !showsMap }"><slot name="map" /></div>
    <div v-if="showsList" class="list">
      <div v-if="$slots.search" class="search"><slot name="search" /></div>
      <slot :is-new="isListNew" />
    </div>
  </div>
</template>

<style scoped>
.map-or-list {
  position: relative;
  display: grid;
  gap: 8px;
}

.map-or-list.mapped {
  flex: 1 0 200px;
  grid-auto-rows: minmax(0, 1fr);
  min-height: 200px;
}

.beside {
  grid-template-columns: 1fr minmax(19rem, 40%);
}

.map {
  display: grid;
}

.behind {
  display: none;
}

/* This way it keeps its layout, which is most of the cost of showing it again. */
@supports (content-visibility: hidden) {
  .behind {
    position: absolute;
    display: grid;
    content-visibility: hidden;
  }
}

.list {
  display: flex;
  flex-direction: column;
  gap: 8px;
}

.mapped .list {
  position: relative;
  overflow-y: auto;
}

.list > :deep(*) {
  flex: none;
}

.switch {
  position: absolute;
  z-index: 1;
  top: 0;
  right: 0;
}

.switch > button {
  padding: 0;
}

.mapped .switch {
  border-radius: 0 var(--radius);
  box-shadow: 0 0 0 3px var(--page);
}

.choice .search {
  min-height: var(--target);
  margin-right: calc(2 * var(--target) + 8px);
}

/* At large text the sheet scrolls as a whole, and has no height to fill. */
@container (max-height: 32em) and (max-width: 35.99em) {
  .map-or-list.mapped {
    min-height: 55dvh;
  }

  /* The button that confirms must not be a whole board's list away. */
  .picking.choice .list {
    position: relative;
    max-height: 75dvh;
    overflow-y: auto;
  }
}
</style>
