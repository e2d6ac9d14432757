<script setup lang="ts">
import { useWakeLock } from '@vueuse/core'
import { t } from '@/app/i18n'
import { useInstallation } from '@/app/installation'
import { useLibrary } from '@/app/library'
import { THEMES, useSettings } from '@/app/settings'
import { restoreGame } from '@/app/shelving'
import { standingText } from '@/app/words/standing'
import ScreenHeader from '@/ui/ScreenHeader.vue'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import SwitchRow from '@/ui/SwitchRow.vue'

const settings = useSettings()
const library = useLibrary()
const installation = useInstallation()
const { isSupported: canStayAwake } = useWakeLock()
void library.refresh()
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.settings')" />
    <main class="body">
      <h2 class="heading">{{ t('settings.screen') }}</h2>
      <SegmentedChoice
        v-model="settings.theme"
        :label="t('settings.theme')"
        :options="THEMES"
        :text="(theme) => t(`settings.themes.${theme}`)"
      />
      <div class="card rows">
        <SwitchRow
          v-model="settings.keepAwake"
          :title="t('settings.keepAwake')"
          :detail="t('settings.keepAwakeDetail')"
          :warning="canStayAwake ? undefined : t('settings.noWakeLock')"
        />
      </div>

      <h2 class="heading">{{ t('settings.thisPhone') }}</h2>
      <div class="card grow">
        <p class="strong">{{ t(`home.offline-${installation.offline}`) }}</p>
        <p class="small">{{ t('settings.storage') }}</p>
      </div>

      <h2 class="heading">{{ t('settings.deleted') }}</h2>
      <ul v-if="library.deleted.length > 0" class="card rows">
        <li v-for="copy in library.deleted" :key="copy.copyId" class="row">
          <span class="grow">
            <span class="strong">{{ copy.name }}</span>
            <span v-if="copy.summary" class="small">{{ standingText(copy.summary) }}</span>
          </span>
          <button type="button" class="button" @click="restoreGame(copy.copyId)">
            {{ t('library.restore') }}
          </button>
        </li>
      </ul>
      <p v-else class="card small">{{ t('settings.noneDeleted') }}</p>
    </main>
  </div>
</template>
