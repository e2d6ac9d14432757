<script setup lang="ts">
import { lengthOf } from '@/core/ledger/ledger'
import { useGame } from '@/stores/game-in-view'
import { useGameList } from '@/stores/game-list'
import { useOpenGame } from '@/stores/open-game'
import { usePast } from '@/stores/past'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { headline } from '@/text/sentences/headline'

const openGame = useOpenGame()
const gameList = useGameList()
const sheets = useSheets()
const past = usePast()
const { ledger, state } = useGame()
</script>

<template>
  <div v-if="openGame.unsaved > 0" class="banner wrong screen-only" role="alert">
    <p class="grow">
      <span class="strong">{{ t('unsaved.title', { count: openGame.unsaved }) }}</span>
      {{ t('unsaved.text') }}
    </p>
    <button type="button" class="link" @click="openGame.retry">{{ t('app.tryAgain') }}</button>
    <button type="button" class="link" @click="sheets.openSheet('backup')">
      {{ t('backup.export') }}
    </button>
  </div>
  <div v-else-if="openGame.damage" class="banner wrong screen-only" role="alert">
    <p class="grow">
      <span class="strong">{{
        t(`damage.${openGame.damage.cause}`, { number: lengthOf(ledger) + 1 })
      }}</span>
      {{ t('damage.text', { count: openGame.damage.unread }) }}
    </p>
    <button type="button" class="link" @click="openGame.playOn">{{ t('damage.playOn') }}</button>
    <button type="button" class="link" @click="sheets.openSheet('backup')">
      {{ t('backup.export') }}
    </button>
  </div>
  <div v-else-if="gameList.isInMemory" class="banner wrong screen-only">
    <p class="grow">{{ t('unsaved.inMemory') }}</p>
    <button type="button" class="link" @click="sheets.openSheet('backup')">
      {{ t('backup.export') }}
    </button>
  </div>
  <div v-if="past.view" class="banner past" role="status">
    <p class="grow">
      <span class="strong">{{
        t(`past.${past.view.to}`, { what: headline(past.view.played, state) })
      }}</span>
      {{ t(`past.how-${past.view.to}`) }}
    </p>
    <button type="button" class="link" @click="past.leave">{{ t('past.leave') }}</button>
  </div>
</template>

<style scoped>
.banner {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  max-height: 30dvh;
  margin: 0 var(--gutter) 8px;
  padding: 5px 8px 5px 12px;
  overflow-y: auto;
  border: 2px solid;
  border-radius: 12px;
  column-gap: 10px;
  font-size: 0.8125rem;
}

.grow {
  flex-basis: 9rem;
}

.link {
  color: inherit;
  font-weight: 600;
}

.wrong {
  color: var(--bad);
}

.past {
  border-color: var(--warning);
  background: color-mix(in srgb, var(--warning) 16%, var(--card));
}
</style>
