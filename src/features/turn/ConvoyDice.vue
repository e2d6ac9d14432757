<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { CONVOY_DICE, countsAgainstConvoy, type ZoneLoss } from '@/core/economy/convoys'
import { LIMITS } from '@/core/model/limits'
import { sum } from '@/core/model/lists'
import { DIE_FACES } from '@/core/model/values'
import { useDoubleTapGuard } from '@/platform/double-tap-guard'
import { rollDice } from '@/platform/random'
import { useGame } from '@/stores/game-in-view'
import { listText, t } from '@/text/i18n'
import { unitText } from '@/text/sentences/units'
import StepperRow from '@/ui/fields/StepperRow.vue'
import DieFace from '@/widgets/dice/DieFace.vue'
import { isBlank, type ZoneForm } from './convoy-form'

const props = defineProps<{ loss: ZoneLoss }>()
const form = defineModel<ZoneForm>({ required: true })
const { names } = useGame()
const guard = useDoubleTapGuard()

const { countsUpTo, perUnit } = CONVOY_DICE
const DICE_EACH = [...new Set(Object.values(perUnit))]

const showsUnits = ref(!isBlank(form.value))
const toRoll = computed(() => sum(DICE_EACH, (each) => each * (form.value.units[each] ?? 0)))

const working = computed(() => {
  const { rolled, cap, lost, shared } = props.loss
  const places = listText(shared.map(({ id }) => names.value.place(id)))
  const limit =
    lost < Math.min(rolled, cap)
      ? t('convoys.shared', { lost, places })
      : rolled > cap && t('convoys.capped', { cap })
  return `${t('convoys.rolled', { countsUpTo, rolled })} ${limit || ''}`
})

const root = useTemplateRef('root')
const reveal = (): void => root.value?.scrollIntoView({ block: 'nearest' })
onMounted(reveal)
watch(showsUnits, reveal, { flush: 'post' })

function unitsText(each: number): string {
  const units = Object.keys(perUnit).filter((unit) => perUnit[unit] === each)
  return units.map(unitText).join(', ')
}

function setDice(dice: number[]): void {
  form.value = { ...form.value, dice }
}

/** Another control takes the place of the one that was tapped. */
function replaceDice(dice: number[]): void {
  guard.raise()
  setDice(dice)
}

function showUnits(): void {
  guard.raise()
  showsUnits.value = true
}
</script>

<template>
  <div ref="root" class="tray">
    <div class="dice pad" role="group" :aria-label="t('convoys.pad')">
      <button
        v-for="die in DIE_FACES"
        :key="die"
        type="button"
        :aria-label="t('convoys.add', { die })"
        @click="setDice([...form.dice, die])"
      >
        <DieFace :die="die" :hollow="!countsAgainstConvoy(die)" />
      </button>
    </div>
    <template v-if="form.dice.length > 0">
      <div class="dice">
        <button
          v-for="(die, index) in form.dice"
          :key="index"
          type="button"
          :aria-label="t('convoys.remove', { die })"
          @click="replaceDice(form.dice.filter((_, other) => other !== index))"
        >
          <DieFace :die="die" class="bad" :hollow="!countsAgainstConvoy(die)" />
        </button>
      </div>
      <div class="row">
        <p class="grow small" role="status">{{ working }}</p>
        <button type="button" class="link" @click="replaceDice([])">
          {{ t('convoys.clear') }}
        </button>
      </div>
    </template>
    <template v-else-if="showsUnits">
      <p class="small">{{ t('convoys.units') }}</p>
      <StepperRow
        v-for="each in DICE_EACH"
        :key="each"
        :model-value="form.units[each] ?? 0"
        :title="t('convoys.each', { count: each })"
        :detail="unitsText(each)"
        :max="LIMITS.count"
        @update:model-value="form = { ...form, units: { ...form.units, [each]: $event } }"
      />
      <button
        type="button"
        class="button"
        :disabled="!toRoll"
        @click="replaceDice(rollDice(toRoll))"
      >
        <Dices :size="20" />{{ t('convoys.roll', { count: toRoll }) }}
      </button>
    </template>
    <button v-else type="button" class="link" @click="showUnits">
      {{ t('initiative.roll') }}
    </button>
  </div>
</template>

<style scoped>
.tray {
  display: grid;
  gap: 4px;
  padding-bottom: 10px;
  /* The sum appears below, and scrolling to it then would move the keys. */
  scroll-margin-bottom: 4.5rem;
}

.dice {
  display: flex;
  flex-wrap: wrap;
}

.dice > button {
  display: grid;
  place-items: center;
  min-width: var(--target);
  min-height: var(--target);
}

.pad {
  margin-inline: -10px;
}

.pad > button {
  flex: 1;
  padding-block: 8px 10px;
  border: 2px solid var(--card);
  border-radius: 9px;
  background: var(--inset) padding-box;
  box-shadow: inset 0 -3px var(--edge);
}
</style>
