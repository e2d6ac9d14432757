<script setup lang="ts">
import { lengthOf } from '@/core/ledger/ledger'
import { useGame } from '@/stores/game-in-view'
import { useGameList } from '@/stores/game-list'
import { useOpenGame } from '@/stores/open-game'
import { usePastView } from '@/stores/past-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { headline } from '@/text/sentences/headline'
import GameBanner from './GameBanner.vue'
import NotCountedBanner from './NotCountedBanner.vue'

const openGame = useOpenGame()
const gameList = useGameList()
const sheets = useSheets()
const past = usePastView()
const { ledger, state } = useGame()
</script>

<template>
  <GameBanner v-if="openGame.unsaved > 0" tone="wrong" role="alert">
    <span class="strong">{{ t('unsaved.title', { count: openGame.unsaved }) }}</span>
    {{ t('unsaved.text') }}
    <template #actions>
      <button type="button" class="link" @click="openGame.retry">{{ t('app.tryAgain') }}</button>
      <button type="button" class="link" @click="sheets.openSheet('backup')">
        {{ t('backup.export') }}
      </button>
    </template>
  </GameBanner>
  <GameBanner v-else-if="openGame.damage" tone="wrong" role="alert">
    <span class="strong">{{
      t(`damage.${openGame.damage.cause}`, { number: lengthOf(ledger) + 1 })
    }}</span>
    {{ t('damage.text', { count: openGame.damage.unread }) }}
    <template #actions>
      <button type="button" class="link" @click="openGame.playOn">{{ t('damage.playOn') }}</button>
      <button type="button" class="link" @click="sheets.openSheet('backup')">
        {{ t('backup.export') }}
      </button>
    </template></GameBanner
  >
  <GameBanner v-else-if="gameList.isInMemory" tone="wrong"
    >{{ t('unsaved.inMemory')
    }}<template #actions>
      <button type="button" class="link" @click="sheets.openSheet('backup')">
        {{ t('backup.export') }}
      </button>
    </template></GameBanner
  >
  <NotCountedBanner />
  <GameBanner v-if="past.view" tone="past" role="status">
    <span class="strong">{{
      t(`past.${past.view.to}`, { what: headline(past.view.played, state) })
    }}</span>
    {{ t(`past.how-${past.view.to}`) }}
    <template #actions>
      <button type="button" class="link" @click="past.leave">{{ t('past.leave') }}</button>
    </template></GameBanner
  >
</template>
