<script setup lang="ts">
import { computed } from 'vue'
import type { Theatre } from '@/core/odds/battle'
import { OUTCOMES, type BattleOdds } from '@/core/odds/battle-odds'
import { t } from '@/text/i18n'
import { chanceText } from '@/text/sentences/amounts'
import { dotted } from '@/text/sentences/names'
import type { Cast } from './battle-form'

const WORTH_TELLING = 0.05

const props = defineProps<{ odds: BattleOdds; cast: Cast; at: Theatre }>()

/** What the two ends do not say. */
const asides = computed(() => {
  const { odds, at } = props
  return dotted(
    ...(['mutual', 'stalemate', 'stopped'] as const)
      .filter((outcome) => odds[outcome] >= WORTH_TELLING)
      .map((outcome) => `${t(`odds.outcomes.${outcome}`)} ${chanceText(odds[outcome])}`),
    at === 'land' &&
      odds.win - odds.takes >= WORTH_TELLING &&
      `${t('odds.takes')} ${chanceText(odds.takes)}`,
  )
})

const ENDS = [
  { outcome: 'win', side: 'attacker' },
  { outcome: 'loss', side: 'defender' },
] as const
</script>

<template>
  <span class="outcomes">
    <span
      v-for="{ outcome, side } in ENDS"
      :key="side"
      class="end"
      :class="side"
      :data-colour="cast[side].colour"
    >
      <span class="figure">{{ chanceText(odds[outcome]) }}</span>
      <span class="small">{{
        t(`odds.outcomes.${outcome}`, {
          attacker: cast.attacker.name,
          defender: cast.defender.name,
        })
      }}</span>
    </span>
    <span class="bar" aria-hidden="true">
      <i
        v-for="outcome in OUTCOMES"
        :key="outcome"
        :class="outcome"
        :data-colour="cast[outcome === 'win' ? 'attacker' : 'defender'].colour"
        :style="{ flexGrow: odds[outcome] }"
      />
    </span>
    <span class="small asides">{{ asides }}</span>
  </span>
</template>

<style scoped>
.outcomes {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px 8px;
  width: 100%;
}

.end {
  display: grid;
  align-content: start;
  text-align: start;
}

.defender {
  text-align: end;
}

.figure {
  color: var(--tint);
  font-size: min(2rem, 12vw);
}

.asides {
  grid-column: 1 / -1;
  min-height: 1.3em;
}

.bar {
  display: flex;
  grid-column: 1 / -1;
  height: 10px;
  overflow: hidden;
  border-radius: 5px;
}

i {
  flex-basis: 0;
  background: var(--line);
}

.win {
  background: var(--tint);
}

.loss {
  background: repeating-linear-gradient(135deg, var(--tint) 0 5px, var(--card) 5px 6px);
}
</style>
