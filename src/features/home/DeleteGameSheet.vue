<script setup lang="ts">
import { useRouter } from 'vue-router'
import { DAYS_KEPT_DELETED, type Playthrough } from '@/storage/playthrough'
import { deleteGame } from '@/stores/game-list-edits'
import { goHome } from '@/stores/go-home'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

const props = defineProps<{ playthrough: Playthrough }>()
const router = useRouter()
const sheets = useSheets()

async function confirm(): Promise<void> {
  const { copyId, name } = props.playthrough
  await sheets.closeSheet()
  if (router.currentRoute.value.name !== 'home') await goHome(router)
  await deleteGame(copyId, name)
}
</script>

<template>
  <AppSheet :title="t('library.deleteTitle')" :subtitle="playthrough.name" @submit="confirm">
    <p>{{ t('library.deleteText', { days: DAYS_KEPT_DELETED }) }}</p>
    <template #dock>
      <button class="button danger">{{ t('library.deleteConfirm') }}</button>
      <button type="button" class="button" @click="sheets.closeSheet">
        {{ t('library.keep') }}
      </button>
    </template>
  </AppSheet>
</template>
