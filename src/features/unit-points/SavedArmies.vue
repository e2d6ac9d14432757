<script setup lang="ts">
import { Shield } from '@lucide/vue'
import { totalOf } from '@/army-lists/common/parsed-army'
import type { ArmyList } from '@/core/model/army'
import type { SavedRow } from '@/storage/saved-items'
import { armySizeText } from '@/text/sentences/army-units'
import { dayText } from '@/text/sentences/dates'
import { dotted } from '@/text/sentences/names'
import ListRow from '@/ui/layout/ListRow.vue'

defineProps<{ armies: readonly SavedRow<ArmyList>[] }>()
const emit = defineEmits<{ pick: [army: SavedRow<ArmyList>] }>()
</script>

<template>
  <div class="card rows">
    <ListRow
      v-for="army in armies"
      :key="army.id"
      :title="army.item.name"
      :icon="Shield"
      :detail="
        dotted(armySizeText(army.item.units.length, totalOf(army.item)), dayText(army.updatedAt))
      "
      @click="emit('pick', army)"
    />
  </div>
</template>
