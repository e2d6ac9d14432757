<script setup lang="ts">
import { useWakeLock } from '@vueuse/core'
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { LANGUAGES } from '@/app/languages'
import { useLibrary } from '@/app/library'
import { THEMES, useSettings } from '@/app/settings'
import { restoreGame } from '@/app/shelving'
import { standingText } from '@/app/words/standing'
import { DAYS_KEPT_DELETED } from '@/storage/copy'
import { daysLeft, purgeDeleted } from '@/storage/housekeeping'
import ScreenHeader from '@/ui/ScreenHeader.vue'
import SegmentedChoice from '@/ui/SegmentedChoice.vue'
import SelectField from '@/ui/SelectField.vue'
import SwitchRow from '@/ui/SwitchRow.vue'
import BackupSettings from '../backups/BackupSettings.vue'
import InstallCard from '../home/InstallCard.vue'
import StorageCard from './StorageCard.vue'

const settings = useSettings()
const library = useLibrary()
const { isSupported: canStayAwake } = useWakeLock()
/** Each in its own words, so that it can be found from any other. */
const languages = computed(() => [
  { id: '', text: t('settings.themes.system') },
  ...LANGUAGES.map((id) => {
    const name = new Intl.DisplayNames(id, { type: 'language' }).of(id) ?? id
    return { id, text: name.charAt(0).toUpperCase() + name.slice(1) }
  }),
])
const now = Date.now()
void purgeDeleted(now).catch(console.warn).then(library.refresh)
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.settings')" />
    <main class="body">
      <SelectField
        v-model="settings.language"
        :label="t('settings.language')"
        :options="languages"
      />
      <BackupSettings />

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
      <StorageCard />
      <InstallCard />

      <h2 class="heading">{{ t('settings.deleted') }}</h2>
      <ul v-if="library.deleted.length > 0" class="card rows">
        <li v-for="copy in library.deleted" :key="copy.copyId" class="row">
          <span class="grow">
            <span class="strong">{{ copy.name }}</span>
            <span v-if="copy.summary" class="small">{{ standingText(copy.summary) }}</span><span
              class="small"
              >{{
                t('settings.daysLeft', { count: Math.max(0, Math.floor(daysLeft(copy, now))) })
              }}</span
            >
          </span>
          <button type="button" class="button" @click="restoreGame(copy.copyId)">
            {{ t('library.restore') }}
          </button>
        </li>
      </ul>
      <p v-else class="card small">{{ t('settings.noneDeleted', { days: DAYS_KEPT_DELETED }) }}</p>
    </main>
  </div>
</template>
