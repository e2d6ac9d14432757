<script setup lang="ts">
import { useRouter } from 'vue-router'
import type { LinkedGame } from '@/link/linked-game'
import { stayAwake } from '@/platform/stay-awake'
import { useLinks } from '@/stores/links'
import { t } from '@/text/i18n'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import JoinSteps from './JoinSteps.vue'

defineProps<{ tableKey?: string }>()
const router = useRouter()
const links = useLinks()
stayAwake(() => true)

/** A newcomer goes on to pick seats. */
function enter({ copyId }: LinkedGame): void {
  const hasSeat = links
    .viewOf(copyId)
    ?.phones.some(({ isThis, seats }) => isThis && seats.length > 0)
  void router.replace({ path: `/game/${copyId}`, query: hasSeat ? {} : { sheet: 'link' } })
}
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.join')" />
    <main class="body">
      <JoinSteps :key="tableKey" :table-key="tableKey" @joined="enter" />
    </main>
  </div>
</template>
