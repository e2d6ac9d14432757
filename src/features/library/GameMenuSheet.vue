<script setup lang="ts">
import {
  FlagTriangleRight,
  HardDriveDownload,
  Maximize2,
  Pencil,
  Repeat,
  RotateCcw,
  Sheet,
  Trash,
} from '@lucide/vue'
import { useRouter } from 'vue-router'
import { t } from '@/app/i18n'
import { useKeeper } from '@/app/keeper'
import { useOverlays } from '@/app/overlays'
import { useSession } from '@/app/session'
import { standingText } from '@/app/words/standing'
import type { Ledger } from '@/core/ledger/ledger'
import type { Copy } from '@/storage/copy'
import ListRow from '@/ui/ListRow.vue'
import RouteSheet from '@/ui/RouteSheet.vue'
import { exportLedger } from '../report/export-ledger'
import { setUpRematch } from '../setup/draft'

const props = defineProps<{ copy: Copy }>()
const router = useRouter()
const overlays = useOverlays()
const keeper = useKeeper()
const session = useSession()

/** From Home the game has to be opened first. One that cannot be says why on its own screen. */
async function withGame(job: (ledger: Ledger, path: string) => unknown): Promise<void> {
  const { copyId } = props.copy
  const path = `/game/${copyId}`
  await overlays.closeSheet()
  const ledger = router.currentRoute.value.params.copyId
    ? await keeper.settled()
    : await keeper.open(copyId)
  await (ledger ? job(ledger, path) : enter(path))
}

function enter(path: string): Promise<unknown> {
  return router.push({ path, replace: router.currentRoute.value.name !== 'home' })
}

async function finish(_: Ledger, path: string): Promise<void> {
  await enter(`${path}/score`)
  overlays.openSheet('finish')
}

async function reopen(_: Ledger, path: string): Promise<void> {
  if (await session.record({ kind: 'reopen' })) await enter(path)
}

function rematch(ledger: Ledger): Promise<unknown> {
  return enter(setUpRematch(ledger))
}
</script>

<template>
  <RouteSheet :title="copy.name" :subtitle="copy.summary ? standingText(copy.summary) : undefined">
    <div class="card rows">
      <ListRow
        :icon="Pencil"
        :title="t('common.rename')"
        @click="overlays.openSheet('rename-game', { game: copy.copyId })"
      />
      <ListRow
        :icon="HardDriveDownload"
        :title="t('backup.game')"
        :detail="t('backup.gameDetail')"
        @click="overlays.openSheet('backup', { game: copy.copyId })"
      />
      <ListRow
        :icon="Sheet"
        :title="t('report.csv')"
        :detail="t('report.csvDetail')"
        @click="withGame((ledger) => exportLedger(copy.name, ledger))"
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
        v-if="copy.summary?.progress.kind === 'finished'"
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
        @click="overlays.openSheet('delete-game', { game: copy.copyId })"
      />
    </div>
  </RouteSheet>
</template>
