<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { ref } from 'vue'
import type { ZoneLoss } from '@/core/economy/convoys'
import { useGame } from '@/stores/game-in-view'
import { numberText, t } from '@/text/i18n'
import { signedText } from '@/text/sentences/amounts'
import RuleLink from '@/widgets/rule-links/RuleLink.vue'
import { isBlank, type ZoneForm } from './convoy-form'
import ConvoyDice from './ConvoyDice.vue'

defineProps<{ losses: ZoneLoss[] }>()
const forms = defineModel<ZoneForm[]>({ required: true })
const { names } = useGame()

const isOpen = ref(forms.value.length > 0)
const picked = ref(forms.value.at(-1)?.zone)

function formOf(zone: number): ZoneForm {
  return forms.value.find((form) => form.zone === zone) ?? { zone, dice: [], units: {} }
}

function setForm(form: ZoneForm): void {
  const others = forms.value.filter(({ zone }) => zone !== form.zone)
  forms.value = isBlank(form) ? others : [...others, form]
}

function capText({ cap, places }: ZoneLoss): string {
  const parts = places.map(({ id, value }) => `${names.value.place(id)}\u00a0${numberText(value)}`)
  return t('convoys.cap', { cap, places: parts.join(' + ') })
}

function lossText({ zone, lost }: ZoneLoss): string {
  if (lost > 0) return signedText(-lost)
  return formOf(zone).dice.length > 0 ? '0' : ''
}
</script>

<template>
  <li>
    <button type="button" class="row link" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <span class="grow">{{ t('convoys.open') }}</span>
      <component :is="isOpen ? ChevronUp : ChevronDown" :size="18" />
    </button>
    <p v-if="isOpen" class="row small">
      <span class="grow">{{ t('convoys.how') }}</span>
      <RuleLink rule="convoys" />
    </p>
  </li>
  <li v-for="loss in isOpen ? losses.toSorted((a, b) => b.cap - a.cap) : []" :key="loss.zone">
    <button
      type="button"
      class="row"
      :aria-expanded="picked === loss.zone"
      @click="picked = picked === loss.zone ? undefined : loss.zone"
    >
      <span class="grow">
        <span class="row-title">{{ t('convoys.zone', { zone: loss.zone }) }}</span>
        <span class="small">{{ capText(loss) }}</span>
      </span>
      <span class="figure">{{ lossText(loss) }}</span>
      <component :is="picked === loss.zone ? ChevronUp : ChevronDown" :size="18" />
    </button>
    <ConvoyDice
      v-if="picked === loss.zone"
      :loss="loss"
      :model-value="formOf(loss.zone)"
      @update:model-value="setForm"
    />
  </li>
</template>

<style scoped>
/* Its room is kept, so that the first die does not wrap the row and move the keys. */
.figure {
  min-width: 3ch;
  margin-inline: -6px;
  text-align: end;
}
</style>
