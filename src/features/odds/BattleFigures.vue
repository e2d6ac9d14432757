<script setup lang="ts">
import { computed } from 'vue'
import { sum } from '@/core/model/lists'
import type { Ruleset } from '@/core/model/ruleset'
import { BATTLE_SIDES } from '@/core/model/vocabulary'
import type { Theatre } from '@/core/odds/battle'
import { OUTCOMES, type BattleOdds, type SideOdds } from '@/core/odds/battle-odds'
import type { Spread } from '@/core/odds/dice'
import { t } from '@/text/i18n'
import { chanceText, currencyText, meanText, moneyText } from '@/text/sentences/amounts'
import { unitText } from '@/text/sentences/units'
import SumLine from '@/ui/layout/SumLine.vue'
import SpreadChart from '@/widgets/dice/SpreadChart.vue'
import UnitSilhouette from '@/widgets/units/UnitSilhouette.vue'
import type { Cast } from './battle-form'

const SIDES = BATTLE_SIDES.toReversed()
const LIKELIEST = 3
const WORTH_DRAWING = 0.005

const props = defineProps<{ odds: BattleOdds; cast: Cast; at: Theatre; rules: Ruleset }>()
const outcomes = computed(() =>
  OUTCOMES.filter(
    (outcome) => props.odds[outcome] > 0 || !['stopped', 'stalemate'].includes(outcome),
  ),
)

function unitsLeft({ survives, survivors }: SideOdds): Spread {
  const spread = [Math.max(0, 1 - survives)]
  for (const { troops, chance } of survivors) {
    const left = sum(troops, ({ count }) => count)
    spread[left] = (spread[left] ?? 0) + chance
  }
  return Array.from(spread, (chance) => chance ?? 0)
}
</script>

<template>
  <ul class="card rows">
    <SumLine
      v-for="outcome in outcomes"
      :key="outcome"
      :title="
        t(`odds.outcomes.${outcome}`, {
          attacker: cast.attacker.name,
          defender: cast.defender.name,
        })
      "
      :figure="chanceText(odds[outcome])"
    />
    <SumLine
      v-if="at === 'land'"
      :title="cast.place ? t('odds.takesNamed', { place: cast.place.name }) : t('odds.takesAny')"
      :detail="
        cast.place
          ? t('odds.worth', { amount: moneyText(rules, cast.place.value) })
          : t('odds.takesDetail')
      "
      :figure="chanceText(odds.takes)"
      total
    />
  </ul>
  <section v-for="side in SIDES" :key="side" class="card" :data-colour="cast[side].colour">
    <ul>
      <SumLine
        :title="t('odds.meanLoss', { side: cast[side].name })"
        :figure="
          t('common.money', {
            amount: meanText(odds[side].meanLoss),
            currency: currencyText(rules),
          })
        "
      />
    </ul>
    <template v-if="odds[side].survives >= WORTH_DRAWING">
      <SpreadChart
        :from="1"
        :spread="unitsLeft(odds[side])"
        :label="t('odds.survivors', { side: cast[side].name })"
      />
      <h2 class="caption">{{ t('odds.likeliest') }}</h2>
      <ul class="rows">
        <li
          v-for="({ troops, chance }, rank) in odds[side].survivors.slice(0, LIKELIEST)"
          :key="rank"
          class="row"
        >
          <span class="troops">
            <span v-for="{ unit, count } in troops" :key="unit" class="row-title">
              <UnitSilhouette :unit="unit" :width="34" />{{ count }}
              <span class="unseen">{{ unitText(unit) }}</span>
            </span>
          </span>
          <span class="figure">{{ chanceText(chance) }}</span>
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
section {
  padding-block: 4px;
}

.troops {
  position: relative;
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 2px 12px;
}

.troops > span {
  display: flex;
  align-items: center;
  gap: 2px;
}

.troops svg {
  color: var(--tint);
}
</style>
