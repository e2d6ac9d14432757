<script setup lang="ts">
import { computed } from 'vue'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { useGame } from '@/stores/game-in-view'
import { useOpenGame } from '@/stores/open-game'
import { t } from '@/text/i18n'
import GameBanner from './GameBanner.vue'

const openGame = useOpenGame()
const { copyId } = useGame()

/** The later ones have mostly fallen with the first. */
const reason = computed(() => openGame.notCounted[0]?.notCounted)

const guard = useDoubleTapGuard()
function dismiss(): void {
  guard.raise()
  openGame.dismissNotCounted(copyId)
}
</script>

<template>
  <GameBanner v-if="reason" tone="wrong" role="alert">
    <span v-for="{ stamp, label } in openGame.notCounted" :key="stamp.id" class="strong tap">
      {{ t('notCounted.title', { what: label || t('notCounted.unnamed') }) }}
    </span>
    {{ t(`notCounted.${reason}`) }}
    <template #actions>
      <button type="button" class="link" @click="dismiss">
        {{ t('notCounted.dismiss') }}
      </button>
    </template>
  </GameBanner>
</template>

<style scoped>
.tap {
  display: block;
}
</style>
