<script setup lang="ts">
import { useRouter } from 'vue-router'
import { readDataCode } from '@/formats/files/data-code'
import type { LinkedGame } from '@/link/linked-game'
import type { LinkFault } from '@/link/pairing'
import { stayAwake } from '@/platform/stay-awake'
import { battleFor } from '@/stores/event-battle'
import { useLinks } from '@/stores/links'
import { useSavedItems } from '@/stores/saved-items'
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

const saved = { armies: useSavedItems('armies'), missions: useSavedItems('missions') }

/** An event's table starts its battle, and an army or a mission is saved. */
async function takeOther(text: string): Promise<LinkFault | undefined> {
  const code = await readDataCode(text)
  if (typeof code === 'string') return code
  if (code.kind === 'report') return 'for-organiser'
  const path =
    code.kind === 'briefing'
      ? await battleFor(code.briefing).then((copyId) => copyId && `/game/${copyId}`)
      : code.kind === 'army'
        ? (await saved.armies.keep(code.army)) && '/armies'
        : (await saved.missions.keep(code.mission)) && '/missions'
  return path ? void router.replace(path) : 'not-saved'
}
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.join')" />
    <main class="body">
      <JoinSteps :key="tableKey" :table-key="tableKey" :take-other="takeOther" @joined="enter" />
    </main>
  </div>
</template>
