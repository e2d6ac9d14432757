<script setup lang="ts">
import type { RulesetId } from '@/core/model/vocabulary'
import { boxOf } from '@/core/rulesets/manifests'

const PICTURES = import.meta.glob<string>('./pictures/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
})

/** A thumbnail, unless it is given another size. */
defineProps<{ ruleset: RulesetId }>()
</script>

<template>
  <img
    loading="lazy"
    :src="PICTURES[`./pictures/${boxOf(ruleset) ?? 'emblem'}.svg`]"
    alt=""
    width="48"
    height="36"
  />
</template>

<style scoped>
img {
  flex: none;
  border-radius: 5px;
  object-fit: cover;
}
</style>
