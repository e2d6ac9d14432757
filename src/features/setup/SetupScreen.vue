<script setup lang="ts">
import { ref } from 'vue'
import { useDrafts } from '@/app/drafts'
import { t } from '@/app/i18n'
import { useLibrary } from '@/app/library'
import ScreenHeader from '@/ui/ScreenHeader.vue'
import { SETUP_SCOPE } from './draft'
import SetupForm from './SetupForm.vue'

defineProps<{ isRematch?: boolean }>()

const loaded = ref(false)
void Promise.allSettled([useDrafts().load(SETUP_SCOPE), useLibrary().refresh()]).then(() => {
  loaded.value = true
})
</script>

<template>
  <div class="screen">
    <ScreenHeader :title="t('rulesets.block-campaign')" rule="deployment">
      <template #subtitle>
        <p class="small clip">{{ t(isRematch ? 'library.rematch' : 'setup.subtitle') }}</p>
      </template>
    </ScreenHeader>
    <SetupForm v-if="loaded" :key="String(isRematch)" :is-rematch="isRematch" />
  </div>
</template>
