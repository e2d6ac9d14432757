<script setup lang="ts">
import { onErrorCaptured, ref } from 'vue'
import { RouterView, useRouter } from 'vue-router'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { keepFocus } from '@/platform/keep-focus'
import { painted } from '@/platform/paint'
import { reloadStaleBuild } from '@/platform/stale-build'
import { useInstallation } from '@/stores/installation'
import { lazySheet } from '@/stores/lazy-loading'
import { useSheets } from '@/stores/sheets'
import { loadAllMessages, t } from '@/text/i18n'
import SheetLayers from '@/ui/layout/SheetLayers.vue'
import ErrorScreen from './ErrorScreen.vue'
import NoticeBar from './NoticeBar.vue'

const RulesSheet = lazySheet(async () => {
  const [sheet] = await Promise.all([
    import('@/features/reference/RulesSheet.vue'),
    loadAllMessages(),
  ])
  return sheet
})

const props = defineProps<{ firstScreen: Promise<boolean> }>()
const router = useRouter()
const sheets = useSheets()
keepFocus()
// It has to see the tap that it is raised after.
useDoubleTapGuard()
void painted().then(useInstallation().register)

const failure = ref<string>()
onErrorCaptured((error) => void (failure.value ??= String(error)))
void props.firstScreen.then((isShown) => {
  if (!isShown && !reloadStaleBuild()) failure.value = t('app.screenFailed')
})

/** With no reload, which would lose what is only in memory. */
async function leaveFor(path: string): Promise<void> {
  await router.replace(path)
  failure.value = undefined
}
</script>

<template>
  <SheetLayers>
    <ErrorScreen v-if="failure" :message="failure" @leave="leaveFor" />
    <template v-else>
      <RouterView />
      <RulesSheet v-if="sheets.rule" :rule="sheets.rule" />
      <NoticeBar />
    </template>
  </SheetLayers>
</template>
