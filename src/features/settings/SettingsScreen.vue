<script setup lang="ts">
import { useWakeLock } from '@vueuse/core'
import { computed } from 'vue'
import { daysLeft, purgeDeleted } from '@/storage/deleted-games'
import { DAYS_KEPT_DELETED } from '@/storage/playthrough'
import { useGameList } from '@/stores/game-list'
import { restoreGame } from '@/stores/game-list-edits'
import { THEMES, useSettings } from '@/stores/settings'
import { t } from '@/text/i18n'
import { LANGUAGES } from '@/text/languages'
import { standingText } from '@/text/sentences/standing'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import SelectField from '@/ui/fields/SelectField.vue'
import SwitchRow from '@/ui/fields/SwitchRow.vue'
import InstallCard from '@/widgets/installing/InstallCard.vue'
import ScreenHeader from '@/widgets/screens/ScreenHeader.vue'
import BackupSettings from './BackupSettings.vue'
import StorageCard from './StorageCard.vue'

const settings = useSettings()
const gameList = useGameList()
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
void purgeDeleted(now).catch(console.warn).then(gameList.refresh)
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('app.settings')" />
    <main class="body">
      <h2 class="heading">{{ t('settings.screen') }}</h2>
      <div class="card stack">
        <SelectField
          v-model="settings.language"
          :label="t('settings.language')"
          :options="languages"
        />
        <SegmentedChoice
          v-model="settings.theme"
          :label="t('settings.theme')"
          show-label
          :options="THEMES"
          :text="(theme) => t(`settings.themes.${theme}`)"
        />
      </div>
      <div class="card rows">
        <SwitchRow
          v-model="settings.keepAwake"
          :title="t('settings.keepAwake')"
          :detail="t('settings.keepAwakeDetail')"
          :warning="canStayAwake ? undefined : t('settings.noWakeLock')"
        />
      </div>

      <BackupSettings />

      <h2 class="heading">{{ t('settings.thisPhone') }}</h2>
      <StorageCard />
      <InstallCard />

      <h2 class="heading">{{ t('settings.deleted') }}</h2>
      <ul v-if="gameList.deleted.length > 0" class="card rows">
        <li v-for="playthrough in gameList.deleted" :key="playthrough.copyId" class="row">
          <span class="grow">
            <span class="row-title">{{ playthrough.name }}</span>
            <span v-if="playthrough.summary" class="small">{{
              standingText(playthrough.summary)
            }}</span><span class="small">{{
              t('settings.daysLeft', { count: Math.max(0, Math.floor(daysLeft(playthrough, now))) })
            }}</span>
          </span>
          <button type="button" class="button" @click="restoreGame(playthrough.copyId)">
            {{ t('library.restore') }}
          </button>
        </li>
      </ul>
      <p v-else class="card small">{{ t('settings.noneDeleted', { days: DAYS_KEPT_DELETED }) }}</p>
    </main>
  </div>
</template>
