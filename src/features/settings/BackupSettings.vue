<script setup lang="ts">
import { FileUp, GitMerge } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { SAVED_KINDS } from '@/core/model/saved-items'
import type { Imported } from '@/storage/import'
import type { ImportedGame } from '@/storage/import-game'
import { backUpAll, restoreFrom } from '@/stores/backups'
import { t } from '@/text/i18n'
import FileButton from '@/ui/buttons/FileButton.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import DeliveryButtons from '@/widgets/saving/DeliveryButtons.vue'

const busy = ref(false)
const result = shallowRef<Imported | string>()

async function restore(file: File): Promise<void> {
  busy.value = true
  result.value = undefined
  result.value = await restoreFrom(file)
  busy.value = false
}

function linesOfGame({ outcome, name, formerName, nameInFile }: ImportedGame): string[] {
  return [
    t(`backup.outcomes.${outcome}`, { name }),
    ...(formerName ? [t('backup.nameTaken', { name, formerName })] : []),
    ...(nameInFile ? [t('backup.nameKept', { name, nameInFile })] : []),
  ]
}

function linesOf({ games, events, savedItems, numbered, damaged }: Imported): string[] {
  const lines = [
    ...[...games, ...events].flatMap(linesOfGame),
    ...SAVED_KINDS.flatMap((kind) =>
      savedItems[kind] > 0 ? t(`backup.shelves.${kind}`, { count: savedItems[kind] }) : [],
    ),
    ...numbered.map((names) => t('backup.numbered', names)),
    ...(damaged > 0 ? [t('backup.damaged', { count: damaged })] : []),
  ]
  return lines.length > 0 ? lines : [t('backup.nothingNew')]
}
</script>

<template>
  <h2 class="heading">{{ t('backup.title') }}</h2>
  <div class="card stack">
    <p class="grow">
      <span class="row-title">{{ t('backup.all') }}</span>
      <span class="small">{{ t('backup.allText') }}</span>
    </p>
    <DeliveryButtons @send="backUpAll" />
  </div>
  <div class="card stack">
    <p class="grow">
      <span class="row-title">{{ t('backup.importTitle') }}</span>
      <span class="small">{{ t('backup.importText') }}</span>
    </p>
    <FileButton class="button" :disabled="busy" @pick="restore"
      ><FileUp :size="18" />{{ t(busy ? 'backup.importing' : 'backup.import') }}</FileButton
    >
    <AlertCard v-if="typeof result === 'string'" tone="bad">{{ result }}</AlertCard>
    <AlertCard v-else-if="result" tone="good">
      <p v-for="(line, index) in linesOf(result)" :key="index" class="line">{{ line }}</p>
    </AlertCard>
    <RouterLink
      v-for="{ name, forks } in typeof result === 'object'
        ? result.games.filter((each) => each.forks)
        : []"
      :key="name"
      :to="{ path: '/', query: { sheet: 'merge', game: forks?.kept, other: forks?.imported } }"
      class="button"
      ><GitMerge :size="18" />{{ t('merge.offer', { name }) }}</RouterLink
    >
  </div>
</template>

<style scoped>
.line + .line {
  margin-top: 6px;
}
</style>
