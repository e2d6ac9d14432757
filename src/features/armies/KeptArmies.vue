<script setup lang="ts">
import { armySizeText } from '@/app/words/army-units'
import { dotted } from '@/app/words/names'
import { dateText } from '@/app/words/standing'
import { totalOf } from '@/army-lists/reading'
import type { ArmyList } from '@/core/model/army'
import type { Kept } from '@/storage/shelves'
import ListRow from '@/ui/ListRow.vue'

defineProps<{ armies: readonly Kept<ArmyList>[] }>()
const emit = defineEmits<{ pick: [army: Kept<ArmyList>] }>()
</script>

<template>
  <div class="card rows">
    <ListRow
      v-for="army in armies"
      :key="army.id"
      :title="army.item.name"
      :detail="
        dotted(armySizeText(army.item.units.length, totalOf(army.item)), dateText(army.updatedAt))
      "
      @click="emit('pick', army)"
    />
  </div>
</template>
