<script setup lang="ts">
import { computed } from 'vue'
import { lastRound } from '@/core/endings/endings'
import type { Scenario } from '@/core/model/saved-items'
import { useSavedItems } from '@/stores/saved-items'
import type { GameDraft } from '@/stores/setup-draft'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import FoldedCard from '@/ui/layout/FoldedCard.vue'
import SavedRows from './SavedRows.vue'

const props = defineProps<{ draft: GameDraft; isSound: boolean }>()
const emit = defineEmits<{ use: [scenario: Scenario] }>()

const saved = useSavedItems('scenarios')
const fits = ({ rules }: Scenario): boolean => rules.id === props.draft.rules.id
const count = computed(() => (saved.rows.value ?? []).filter(({ item }) => fits(item)).length)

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
    <SavedRows
      :saved="saved"
      :fits="fits"
      :detail="detail"
      :make="isSound ? make : undefined"
      :name-label="t('scenario.name')"
      @use="emit('use', $event)"
    />
  </FoldedCard>
</template>
