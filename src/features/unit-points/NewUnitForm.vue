<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { Profile } from '@/core/model/army'
import { showFirstFault } from '@/ui/fields/form-faults'
import ProfileFields from './ProfileFields.vue'

defineProps<{ label: string; maxCost?: number }>()
const emit = defineEmits<{ add: [profile: Profile] }>()

const form = useTemplateRef('form')
const typed = defineModel<Profile>()
const profile = computed({
  get: () => typed.value ?? { name: '', cost: 0 },
  set: (changed) => (typed.value = changed),
})
/** Fields keep what was typed into them, so each new unit draws them afresh. */
const added = ref(0)

function add(): void {
  if (showFirstFault(form.value)) return
  emit('add', profile.value)
  typed.value = undefined
  added.value++
  requestAnimationFrame(() => form.value?.querySelector('input')?.focus())
}

/** A unit that was typed and not yet added must not be lost when the army is saved. */
function addIfBegun(): boolean {
  const isBegun = [...(form.value?.querySelectorAll('input') ?? [])].some(({ value }) => value)
  if (isBegun && showFirstFault(form.value)) return false
  if (isBegun) add()
  return true
}

defineExpose({ addIfBegun })
</script>

<template>
  <fieldset ref="form" class="stack" data-own-form @keydown.enter.prevent="add">
    <ProfileFields :key="added" v-model="profile" :max-cost="maxCost" blank />
    <button type="button" class="button" @click="add">{{ label }}</button>
  </fieldset>
</template>

<style scoped>
fieldset {
  padding: 0;
  border: 0;
}
</style>
