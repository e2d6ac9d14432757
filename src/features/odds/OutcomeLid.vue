<script setup lang="ts">
import { computed } from 'vue'
import { MOST_UNITS, type Theatre } from '@/core/odds/battle'
import { t } from '@/text/i18n'
import { chanceText } from '@/text/sentences/amounts'
import { dotted } from '@/text/sentences/names'
import type { Cast } from './battle-form'
import type { Answer } from './use-battle-odds'

const WORTH_TELLING = 0.05
const BAR = ['win', 'mutual', 'stalemate', 'stopped', 'loss'] as const
const ENDS = ['win', 'loss'] as const

const props = defineProps<{ answer?: Answer; busy: boolean; cast: Cast; at: Theatre }>()

const odds = computed(() =>
  props.answer && 'odds' in props.answer ? props.answer.odds : undefined,
)
const refusal = computed(() =>
  props.answer && 'refused' in props.answer && !props.busy ? props.answer.refused : undefined,
)

/** What the two ends do not say. */
const asides = computed(() => {
  const known = odds.value
  if (!known) return t('odds.empty')
  return dotted(
    ...(['mutual', 'stalemate', 'stopped'] as const)
      .filter((outcome) => known[outcome] >= WORTH_TELLING)
      .map((outcome) => `${t(`odds.outcomes.${outcome}`)} ${chanceText(known[outcome])}`),
    props.at === 'land' &&
      known.win - known.takes >= WORTH_TELLING &&
      `${t('odds.takes')} ${chanceText(known.takes)}`,
  )
})
</script>

<template>
  <div class="lid lower outcome" role="status" :aria-busy="busy">
    <p v-if="refusal" class="refusal strong">
      {{ t(`odds.refused.${refusal}`, { most: MOST_UNITS }) }}
    </p>
    <template v-else>
      <p v-for="outcome in ENDS" :key="outcome" class="end" :class="{ busy }">
        <span class="figure">{{ odds ? chanceText(odds[outcome]) : '–' }}</span>
        <span class="who">{{
          t(`odds.outcomes.${outcome}`, {
            attacker: cast.attacker.name,
            defender: cast.defender.name,
          })
        }}</span>
      </p>
      <p class="asides">
        <span :class="{ busy }">{{ busy && !odds ? '' : asides }}</span>
        <span v-if="busy" class="working">{{ t('odds.working') }}</span>
      </p>
      <div class="bar" :class="{ busy }" aria-hidden="true">
        <i
          v-for="outcome in BAR"
          :key="outcome"
          :class="outcome"
          :style="{ flexGrow: odds?.[outcome] ?? 0 }"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
/* Its height is fixed, so that a new result never moves the pad. */
.outcome {
  --height: 82px;

  display: grid;
  grid-template: 1fr auto / 1fr 1.1fr 1fr;
  gap: 3px 4px;
  height: var(--height);
  padding: 2px var(--gutter) 8px;
  background-position: right top calc(-48px - var(--header-height));
}

.outcome:has(.refusal) {
  height: auto;
  min-height: var(--height);
}

.end {
  display: grid;
  grid-row: 1;
  align-content: center;
  white-space: nowrap;
}

.end + .end {
  grid-column: 3;
  justify-content: end;
  text-align: end;
}

.figure {
  font-size: min(40px, 11vw);
}

.who {
  font: 600 min(0.9375rem, 17px) / 1.1 var(--display);
}

.asides {
  display: grid;
  grid-area: 1 / 2;
  align-self: start;
  align-items: center;
  height: 42px;
  font: 600 13px/1.05 var(--display);
  text-align: center;
}

.asides > * {
  grid-area: 1 / 1;
}

.refusal {
  grid-area: 1 / 1 / 3 / 4;
  align-self: center;
  font-size: min(0.8125rem, 5vw);
  line-height: 1.2;
}

.bar {
  display: flex;
  grid-area: 2 / 1 / 3 / 4;
  height: 10px;
  overflow: hidden;
  border-radius: 4px;
  background: #0004;
}

i {
  flex-basis: 0;
  background: #0000;
}

.win {
  background: var(--brass);
}

.loss {
  background: var(--ink);
}

/* Most sums are over before anything would be seen to wait. */
.busy {
  opacity: 0.25;
  transition: opacity 0.1s 0.2s;
}

.asides > .busy {
  opacity: 0;
}

.working {
  animation: appear 0.1s 0.2s backwards;
}

/* With large text, what the ends do not say gets a line of its own. */
@container (max-width: 16em) {
  .outcome {
    --height: 118px;

    grid-template-rows: 1fr auto auto;
  }

  .asides {
    grid-area: 3 / 1 / 4 / 4;
    height: 34px;
    font-size: 16px;
  }
}

@media (max-height: 440px) {
  .outcome {
    --height: 46px;

    padding-block: 0 4px;
  }

  .end {
    display: flex;
    align-items: baseline;
    gap: 8px;
  }

  .figure {
    font-size: 30px;
  }

  .asides {
    height: 30px;
  }

  .bar {
    height: 6px;
  }
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
