<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/app/i18n'
import { useShelf } from '@/app/shelves'
import { dotted } from '@/app/words/names'
import { lastRound } from '@/core/endings/endings'
import type { Scenario } from '@/core/model/keepsakes'
import FoldedCard from '@/ui/FoldedCard.vue'
import KeptRows from '@/ui/KeptRows.vue'
import type { GameDraft } from './draft'

const props = defineProps<{ draft: GameDraft; isSound: boolean }>()
const emit = defineEmits<{ use: [scenario: Scenario] }>()

const shelf = useShelf('scenarios')
const fits = ({ rules }: Scenario): boolean => rules.id === props.draft.rules.id
const count = computed(() => (shelf.rows.value ?? []).filter(({ item }) => fits(item)).length)

function make(name: string): Scenario {
  return { name, rules: props.draft.rules, setup: props.draft.setup }
}

function detail({ rules, setup }: Scenario): string {
  const turns = lastRound(rules)
  return dotted(
    t('scenario.size', { players: setup.players.length, count: setup.places.length }),
    !!turns && t('scenario.turns', { count: turns }),
  )
}
</script>

<template>
  <FoldedCard :title="t('scenario.saved')" :detail="t('scenario.savedDetail', { count })">
    <KeptRows
      :shelf="shelf"
      :fits="fits"
      :detail="detail"
      :make="isSound ? make : undefined"
      :name-label="t('scenario.name')"
      @use="emit('use', $event)"
    />
  </FoldedCard>
</template>
