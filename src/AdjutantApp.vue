<script setup lang="ts">
import { defineAsyncComponent, onErrorCaptured, ref } from 'vue'
import { RouterView, useRouter } from 'vue-router'
import { keepFocus } from './app/focus'
import { t } from './app/i18n'
import { useInstallation } from './app/installation'
import { useOverlays } from './app/overlays'
import { painted } from './app/paint'
import { reloadStaleBuild } from './app/stale-build'
import ErrorScreen from './features/home/ErrorScreen.vue'
import NoticeBar from './ui/NoticeBar.vue'

const RulesSheet = defineAsyncComponent(() => import('./features/rules/RulesSheet.vue'))

const props = defineProps<{ firstScreen: Promise<boolean> }>()
const router = useRouter()
const overlays = useOverlays()
keepFocus()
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
  <ErrorScreen v-if="failure" :message="failure" @leave="leaveFor" />
  <template v-else
    ><RouterView />
    <RulesSheet v-if="overlays.rule" :key="overlays.sheetsShown" :rule="overlays.rule" />
    <NoticeBar
  /></template>
</template>
