<script setup lang="ts">
import { useGameList } from '@/stores/game-list'
import { t } from '@/text/i18n'
import ReloadButton from '@/ui/buttons/ReloadButton.vue'

const gameList = useGameList()
</script>

<template>
  <div v-if="gameList.status === 'failed'" class="card stack">
    <p class="bad" role="alert">{{ t('home.noStorage') }}</p>
    <div class="pair">
      <button type="button" class="button" @click="gameList.refresh">
        {{ t('app.tryAgain') }}
      </button>
      <ReloadButton />
    </div>
  </div>
</template>
