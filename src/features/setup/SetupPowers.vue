<script setup lang="ts">
import { computed } from 'vue'
import { treasuriesOf } from '@/core/model/powers'
import type { Setup } from '@/core/model/setup'
import { sidesOf } from '@/core/model/state'
import { useSheets } from '@/stores/sheets'
import { numberText, t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import SetupLid from './SetupLid.vue'

const props = defineProps<{ setup: Setup }>()
const sheets = useSheets()

const names = computed(() => namesIn(props.setup))
const sides = computed(() =>
  sidesOf(props.setup).map((id) => ({
    name: names.value.side(id).side,
    powers: treasuriesOf(props.setup).filter(({ side }) => side === id),
  })),
)
</script>

<template>
  <SetupLid :title="t('setup.players')">
    <section v-for="{ name, powers } in sides" :key="name" :aria-label="name">
      <h3 class="caption">{{ name }}</h3>
      <div class="powers" :class="{ many: powers.length > 6 }">
        <button
          v-for="power in powers"
          :key="power.id"
          type="button"
          class="tile"
          @click="sheets.openSheet('power', { player: power.id })"
        >
          <PlayerBadge :player="power" />
          <span class="name">{{ names.player(power.id) }}</span>
          <span class="figure">{{ numberText(power.treasury + (power.bid ?? 0)) }}</span>
          <span v-if="power.bid" class="small">{{ t('setup.withBid', { bid: power.bid }) }}</span>
          <span v-if="power.playedBy" class="small">{{ power.playedBy }}</span>
        </button>
      </div>
    </section>
    <p class="small">{{ t('setup.powersHint') }}</p>
  </SetupLid>
</template>

<style scoped>
.powers {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
  margin-block: 5px 10px;
}

.tile {
  flex: 1 1 var(--target);
  min-width: min-content;
  place-content: start center;
  grid-template-rows: auto 1fr;
  align-items: center;
  padding-block: 8px 6px;
  background: var(--inset);
}

.many .tile {
  flex-basis: 22%;
}

.name {
  min-width: min-content;
  font-size: 0.875rem;
  overflow-wrap: normal;
}

.badge {
  font-size: 21px;
}
</style>
