<script setup lang="ts">
import {
  FlagTriangleRight,
  HardDriveDownload,
  Maximize2,
  Pencil,
  Repeat,
  RotateCcw,
  Sheet,
  Smartphone,
  Trash,
} from '@lucide/vue'
import { useRouter } from 'vue-router'
import type { Ledger } from '@/core/ledger/ledger'
import type { Playthrough } from '@/storage/playthrough'
import { useGameActions } from '@/stores/game-actions'
import { useOpenGame } from '@/stores/open-game'
import { setUpRematch } from '@/stores/set-up-rematch'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { standingText } from '@/text/sentences/standing'
import ListRow from '@/ui/layout/ListRow.vue'
import { exportCsv } from '@/widgets/report/export-csv'
import MergeRows from '@/widgets/saving/MergeRows.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

const props = defineProps<{ playthrough: Playthrough }>()
const router = useRouter()
const sheets = useSheets()
const openGame = useOpenGame()
const actions = useGameActions()

/** From Home the game has to be opened first. One that cannot be says why on its own screen. */
async function withGame(job: (ledger: Ledger, path: string) => unknown): Promise<void> {
  const { copyId } = props.playthrough
  const path = `/game/${copyId}`
  const from = router.currentRoute.value.path
  const hasLeft = (): boolean => router.currentRoute.value.path !== from
  await sheets.closeSheet()
  if (hasLeft()) return
  const ledger = await (from === '/' ? openGame.open(copyId) : openGame.whenRead())
  // A long game takes a while, in which the player may have turned to another.
  if (hasLeft() || !openGame.isShowing(copyId)) return
  await (ledger ? job(ledger, path) : enter(path))
}

function enter(path: string): Promise<unknown> {
  return router.push({ path, replace: router.currentRoute.value.name !== 'home' })
}

async function finish(_: Ledger, path: string): Promise<void> {
  await enter(`${path}/score`)
  sheets.openSheet('finish')
}

async function link(_: Ledger, path: string): Promise<void> {
  await enter(path)
  sheets.openSheet('link')
}

async function reopen(_: Ledger, path: string): Promise<void> {
  if (actions.record({ kind: 'reopen' })) await enter(path)
}

function rematch(ledger: Ledger): Promise<unknown> {
  return enter(setUpRematch(ledger))
}
</script>

<template>
  <AppSheet
    :title="playthrough.name"
    :subtitle="playthrough.summary ? standingText(playthrough.summary) : undefined"
  >
    <div class="card rows">
      <ListRow
        :icon="Pencil"
        :title="t('common.rename')"
        @click="sheets.openSheet('rename-game', { game: playthrough.copyId })"
      />
      <ListRow
        :icon="HardDriveDownload"
        :title="t('backup.game')"
        :detail="t('backup.gameDetail')"
        @click="sheets.openSheet('backup', { game: playthrough.copyId })"
      />
      <ListRow
        :icon="Smartphone"
        :title="t('link.title')"
        :detail="t('link.detail')"
        @click="withGame(link)"
      />
      <MergeRows :playthrough="playthrough" />
      <ListRow
        :icon="Sheet"
        :title="t('report.csv')"
        :detail="t('report.csvDetail')"
        @click="withGame((ledger) => exportCsv(playthrough.name, ledger))"
      />
      <ListRow
        :icon="Maximize2"
        :title="t('game.view')"
        :detail="t('game.viewDetail')"
        @click="withGame((_, path) => enter(`${path}/view`))"
      />
      <ListRow
        :icon="Repeat"
        :title="t('library.rematch')"
        :detail="t('library.rematchDetail')"
        @click="withGame(rematch)"
      />
      <ListRow
        v-if="playthrough.summary?.progress.kind === 'finished'"
        :icon="RotateCcw"
        :title="t('library.reopen')"
        @click="withGame(reopen)"
      />
      <ListRow
        v-else
        :icon="FlagTriangleRight"
        :title="t('score.finish')"
        @click="withGame(finish)"
      />
      <ListRow
        :icon="Trash"
        :title="t('library.delete')"
        @click="sheets.openSheet('delete-game', { game: playthrough.copyId })"
      />
    </div>
  </AppSheet>
</template>
