<script setup lang="ts">
import type { Card } from '@/core/merging/chain'
import { useCardAnswers } from '@/features/link/use-card-answers'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { useGame } from '@/stores/game-in-view'
import { useLinks } from '@/stores/links'
import { tryWrite } from '@/stores/try-write'
import { t } from '@/text/i18n'
import GameBanner from './GameBanner.vue'

/** The oldest of this phone's taps that a merge has set aside. */
const props = defineProps<{ card: Card; all: readonly Card[] }>()
const links = useLinks()
const guard = useDoubleTapGuard()
const { copyId } = useGame()
const answers = useCardAnswers(() => props.card)

async function dismiss(cards: readonly Card[]): Promise<void> {
  guard.raise()
  await tryWrite(async () =>
    (await links.open(copyId)).dismiss(cards.map(({ tap }) => tap.stamp.id)),
  )
}
</script>

<template>
  <div class="set-aside">
    <GameBanner :tone="card.aside === 'already' ? 'past' : 'wrong'" role="alert">
      <span class="strong">{{
        t('notCounted.title', { what: card.tap.label || t('notCounted.unnamed') })
      }}</span>
      {{ card.rivalLabel ? t('aside.rival', { what: card.rivalLabel }) : t(`aside.${card.aside}`) }}
      {{ answers.warning }}
      <template #actions>
        <button
          v-for="{ label, run } in answers.offers"
          :key="label"
          type="button"
          class="link"
          @click="run"
        >
          {{ label }}
        </button>
        <button type="button" class="link" @click="dismiss([card])">
          {{ t('notCounted.dismiss') }}
        </button>
        <button v-if="all.length > 1" type="button" class="link" @click="dismiss(all)">
          {{ t('aside.dismissAll', { count: all.length }) }}
        </button>
      </template>
    </GameBanner>
  </div>
</template>

<style scoped>
.set-aside {
  flex: none;
  padding: 2px var(--margin) 6px;
  background: var(--lid);
}

.set-aside .banner {
  padding-bottom: 0;
  border-radius: var(--radius);
}

.set-aside :deep(.grow) {
  flex-basis: 100%;
}
</style>
