<script setup lang="ts">
import { GitMerge } from '@lucide/vue'
import { computed } from 'vue'
import { stem, type Playthrough } from '@/storage/playthrough'
import { useGameList } from '@/stores/game-list'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import ListRow from '@/ui/layout/ListRow.vue'

/** A row for each other copy of this very game. */
const props = defineProps<{ playthrough: Playthrough }>()
const sheets = useSheets()
const gameList = useGameList()

const forks = computed(() =>
  gameList.games.filter(
    ({ copyId, gameId }) =>
      copyId !== props.playthrough.copyId && stem(gameId) === stem(props.playthrough.gameId),
  ),
)
</script>

<template>
  <ListRow
    v-for="{ copyId, name } in forks"
    :key="copyId"
    :icon="GitMerge"
    :title="t('merge.title')"
    :detail="name"
    @click="sheets.openSheet('merge', { game: playthrough.copyId, other: copyId })"
  />
</template>
