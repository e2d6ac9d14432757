<script setup lang="ts">
import { useRouter } from 'vue-router'
import { t } from '@/app/i18n'
import { useOverlays } from '@/app/overlays'
import { goHome } from '@/app/router'
import { deleteGame } from '@/app/shelving'
import { DAYS_KEPT_DELETED, type Copy } from '@/storage/copy'
import RouteSheet from '@/ui/RouteSheet.vue'

const props = defineProps<{ copy: Copy }>()
const router = useRouter()
const overlays = useOverlays()

async function confirm(): Promise<void> {
  const { copyId, name } = props.copy
  await overlays.closeSheet()
  if (router.currentRoute.value.name !== 'home') goHome(router)
  await deleteGame(copyId, name)
}
</script>

<template>
  <RouteSheet :title="t('library.deleteTitle')" :subtitle="copy.name" @submit="confirm">
    <p>{{ t('library.deleteText', { days: DAYS_KEPT_DELETED }) }}</p>
    <template #dock>
      <button class="button danger">{{ t('library.deleteConfirm') }}</button>
      <button type="button" class="button" @click="overlays.closeSheet">
        {{ t('library.keep') }}
      </button>
    </template>
  </RouteSheet>
</template>
