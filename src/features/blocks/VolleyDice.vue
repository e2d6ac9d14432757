<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { hitsIn } from '@/core/blocks/firing'
import { armorFirepower, type Hex } from '@/core/blocks/hex'
import { LIMITS } from '@/core/model/limits'
import { sum } from '@/core/model/lists'
import type { BlockRules } from '@/core/model/ruleset'
import type { Id } from '@/core/model/values'
import type { BattleSide, Domain } from '@/core/model/vocabulary'
import { rollDice } from '@/platform/random'
import { t } from '@/text/i18n'
import { unitText } from '@/text/sentences/units'
import CountStepper from '@/ui/fields/CountStepper.vue'
import DieFace from '@/widgets/dice/DieFace.vue'
import FirepowerChoice from '@/widgets/dice/FirepowerChoice.vue'
import VolleyOdds from '@/widgets/dice/VolleyOdds.vue'
import { useRatings } from './firepower-ratings'
import type { Roll } from './firing-order-draft'

const props = defineProps<{
  rules: BlockRules
  hex: Hex
  side: BattleSide
  units: readonly Id[]
  elite?: boolean
  target: Domain
  label: string
  strengths: Record<string, number>
}>()
const emit = defineEmits<{ strength: [key: string, steps: number] }>()
const rolls = defineModel<Roll[]>()
const ratings = useRatings()

/** A block has a firepower for each kind of target, and an Elite one may have others. */
const shooters = computed(() =>
  props.units.map((id) => {
    const type = props.elite ? `${id}.elite` : id
    const keys = { strength: `${type}.${props.side}`, firepower: `${type}.${props.target}` }
    const isArmor = id === props.rules.armor.unit && props.target === 'land'
    const byRule = isArmor ? armorFirepower(props.rules, props.hex) : undefined
    return {
      id,
      keys,
      isFixed: isArmor && !props.elite,
      strength: props.strengths[keys.strength] ?? props.rules.fullSteps,
      firepower: (isArmor && !props.elite ? undefined : ratings.get(keys.firepower)) ?? byRule ?? 0,
    }
  }),
)
const firing = computed(() =>
  shooters.value.filter(({ strength, firepower }) => strength > 0 && firepower > 0),
)
/** A type is left out by a strength of none, and never by a number that nobody gave. */
const isUnread = computed(() =>
  shooters.value.some(({ strength, firepower }) => strength > 0 && !firepower),
)
const hits = computed(() =>
  sum(rolls.value ?? [], ({ dice, firepower }) => hitsIn(dice, firepower)),
)

function rate(key: string, value: number): void {
  ratings.set(key, value)
  rolls.value = undefined
}

function roll(): void {
  rolls.value = firing.value.map(({ id, strength, firepower }) => ({
    unit: id,
    firepower,
    dice: rollDice(strength),
  }))
}

function rollOf(unit: Id): Roll | undefined {
  return rolls.value?.find((each) => each.unit === unit)
}
</script>

<template>
  <div class="stack volley" role="group" :aria-label="label">
    <div v-for="{ id, keys, isFixed, strength, firepower } in shooters" :key="id" class="shooter">
      <div class="row">
        <p class="grow">
          <span class="row-title">{{ unitText(id) }}</span>
          <span class="small">{{ t('aide.strength') }}</span>
        </p>
        <CountStepper
          :model-value="strength"
          :label="t('aide.strengthOf', { name: unitText(id) })"
          :max="LIMITS.count"
          @update:model-value="emit('strength', keys.strength, $event)"
        />
      </div>
      <p v-if="isFixed" class="small">{{ t('aide.armorFires', { firepower }) }}</p>
      <template v-else-if="strength > 0">
        <p class="small">
          {{ t(firepower ? 'aide.firepower' : 'aide.readFirepower', { firepower }) }}
        </p>
        <FirepowerChoice
          :model-value="firepower"
          :label="t('aide.firepowerOf', { name: unitText(id) })"
          @update:model-value="rate(keys.firepower, $event)"
        />
      </template>
      <p v-if="rollOf(id)" class="dice">
        <DieFace
          v-for="(die, index) in rollOf(id)?.dice"
          :key="index"
          :die="die"
          :hollow="die > (rollOf(id)?.firepower ?? 0)"
        />
      </p>
    </div>
    <div class="outcome">
      <button
        type="button"
        class="button"
        :disabled="firing.length === 0 || isUnread"
        @click="roll"
      >
        <Dices :size="20" />{{
          t(rolls ? 'aide.rollAgain' : 'aide.roll', {
            count: sum(firing, ({ strength }) => strength),
          })
        }}
      </button>
      <p class="display" role="status">{{ rolls ? t('aide.hits', { count: hits }) : '' }}</p>
    </div>
    <VolleyOdds
      v-if="firing.length > 0 && !isUnread && !rolls"
      :volleys="firing.map(({ strength, firepower }) => ({ dice: strength, hitsOn: firepower }))"
      brief
    />
  </div>
</template>

<style scoped>
.volley {
  gap: 6px;
}

.row {
  flex-wrap: wrap;
  padding-block: 0 2px;
}

.grow {
  flex-basis: 6rem;
}

.dice {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  margin-top: 6px;
  padding: 6px;
  border-radius: var(--radius);
  background: var(--wash);
  color: var(--bad);
}

.outcome {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
  align-items: center;
  gap: 8px;
  text-align: center;
}
</style>
