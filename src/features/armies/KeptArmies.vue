<script setup lang="ts">
import { useArmyLibrary } from '@/app/army-library'
import { armySizeText } from '@/app/words/army-units'
import { dotted } from '@/app/words/names'
import { dateText } from '@/app/words/standing'
import { totalOf } from '@/army-lists/reading'
import type { KeptArmy } from '@/storage/armies'
import ListRow from '@/ui/ListRow.vue'

defineProps<{ heading?: string }>()
const emit = defineEmits<{ pick: [army: KeptArmy] }>()
const library = useArmyLibrary()
void library.refresh()
</script>

<template>
  <template v-if="library.armies?.length">
    <h3 v-if="heading" class="heading">{{ heading }}</h3>
    <div class="card rows">
      <ListRow
        v-for="army in library.armies"
        :key="army.id"
        :title="army.list.name"
        :detail="
          dotted(armySizeText(army.list.units.length, totalOf(army.list)), dateText(army.updatedAt))
        "
        @click="emit('pick', army)"
      />
    </div>
  </template>
  <slot v-else-if="library.armies" />
</template>
