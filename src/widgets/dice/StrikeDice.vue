<script setup lang="ts">
import { computed } from 'vue'
import { strikeDamage, type Strike } from '@/core/actions/raid'
import type { BuildingRules } from '@/core/model/buildings'
import { BOMBER_KINDS } from '@/core/model/vocabulary'
import { downsBomber, keptDice, survivingBombers } from '@/core/places/bombing'
import { t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import DieFace from './DieFace.vue'

const props = defineProps<{ rules: BuildingRules; strike: Extract<Strike, { kind: 'rolled' }> }>()

const survivors = computed(() =>
  survivingBombers(props.rules.bombing, props.strike.bombers, props.strike.defenceDice),
)
/** By the place of each die that counts. */
const bonuses = computed(() => {
  const { bombing } = props.rules
  const kept = keptDice(bombing, survivors.value, props.strike.bombDice)
  return new Map(survivors.value.map((kind, at) => [kept[at], bombing.bonus[kind]]))
})
const downed = computed(() =>
  BOMBER_KINDS.flatMap((kind) => {
    const count =
      props.strike.bombers[kind] - survivors.value.filter((each) => each === kind).length
    return count > 0 ? t(`raid.downed-${kind}`, { count }) : []
  }),
)
</script>

<template>
  <div class="dice" role="status">
    <p class="small">
      {{ t('raid.defence', { result: downed.join(', ') || t('raid.noneDowned') }) }}
    </p>
    <p class="faces">
      <DieFace
        v-for="(die, index) in strike.defenceDice"
        :key="index"
        :die="die"
        class="bad"
        :hollow="!downsBomber(rules.bombing, die)"
      />
    </p>
    <p class="small">{{ t('raid.bombs', { damage: strikeDamage(rules, strike) }) }}</p>
    <p class="faces">
      <template v-for="(die, index) in strike.bombDice" :key="index">
        <DieFace :die="die" :hollow="!bonuses.has(index)" />
        <span v-if="bonuses.get(index)" class="row-title bonus">{{
          signedText(bonuses.get(index) ?? 0)
        }}</span>
      </template>
    </p>
  </div>
</template>

<style scoped>
.dice {
  display: grid;
  gap: 4px;
}

.faces {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px;
}

.bonus {
  margin-right: 6px;
}
</style>
