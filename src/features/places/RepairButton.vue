<script setup lang="ts">
import { computed } from 'vue'
import { buildingType } from '@/core/model/buildings'
import type { Building, Place, Player } from '@/core/model/state'
import { mayWorkIn } from '@/core/places/ownership'
import { rulesFor } from '@/core/powers/technologies'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { buildingText } from '@/text/sentences/buildings'
import { repairOffers } from './repair-offers'

/** Opens the repair or the rebuilding, ready to confirm. It is there only if the player may do it now. */
const props = defineProps<{ player?: Player; place: Place; building: Building }>()
const sheets = useSheets()
const { state, names, money } = useGame()

const offer = computed(() => {
  const { player, place, building } = props
  const { rules, result } = state.value
  if (!player || result || !rules.buildings || !mayWorkIn(state.value, place, player))
    return undefined
  if (building.destroyed) {
    const note = money(buildingType(rules.buildings, building.kind).cost ?? 0)
    return { text: t('repair.rebuild'), note }
  }
  const [{ points, purpose }] = repairOffers(rulesFor(state.value, player.id), building)
  return points > 0 ? { text: t('repair.commit', { points }), note: purpose } : undefined
})

function open(): void {
  const job = { as: props.player?.id, place: props.place.id, building: props.building.kind }
  if (props.building.destroyed) sheets.openSheet('build', job)
  else sheets.openSheet('repair', job)
}
</script>

<template>
  <button
    v-if="offer"
    type="button"
    class="tile repair"
    :aria-label="`${offer.text} ${offer.note}: ${buildingText(building.kind)}, ${names.place(place.id)}`"
    @click="open"
  >
    {{ offer.text }} <span class="note">{{ offer.note }}</span>
  </button>
</template>

<style scoped>
.repair {
  flex: none;
  gap: 0;
  min-width: 4.75rem;
  max-width: 100%;
  min-height: var(--target);
  padding: 3px 8px;
  border-color: color-mix(in srgb, var(--bad) 40%, var(--bad-wash));
  background: var(--bad-wash);
  font-size: 1.125rem;
}

.note {
  font-size: 0.8125rem;
}
</style>
