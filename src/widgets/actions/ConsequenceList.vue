<script setup lang="ts">
import {
  Coins,
  Flag,
  FlaskConical,
  Hammer,
  Layers,
  Scale,
  Skull,
  SlidersHorizontal,
  Star,
  Swords,
  TrendingUp,
  Trophy,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { Consequence } from '@/text/sentences/consequence-types'
import { buildingIcon } from '@/widgets/places/building-icons'
import StatusLabel from '@/widgets/places/StatusLabel.vue'
import RuleLink from '@/widgets/rule-links/RuleLink.vue'

defineProps<{ consequences: Consequence[]; unlinked?: boolean }>()

const ICONS: Record<Consequence['topic'], Component> = {
  building: Hammer,
  research: FlaskConical,
  money: Coins,
  income: TrendingUp,
  place: Flag,
  units: Layers,
  loss: Skull,
  score: Scale,
  victory: Trophy,
  war: Swords,
  objective: Star,
  rules: SlidersHorizontal,
}
</script>

<template>
  <ul v-if="consequences.length > 0" class="rows consequences">
    <li v-for="(line, index) in consequences" :key="index" class="row">
      <component
        :is="line.building ? buildingIcon(line.building) : ICONS[line.topic]"
        :size="22"
        class="accent"
      />
      <span class="grow">
        <span class="row-title">{{ line.title }}</span>
        <span v-if="line.status || line.detail" class="small">
          <StatusLabel v-if="line.status" v-bind="line.status" />
          <template v-if="line.status && line.detail"> · </template>{{ line.detail }}
        </span>
      </span>
      <RuleLink v-if="!unlinked" :rule="line.rule" />
    </li>
  </ul>
</template>

<style scoped>
.row-title {
  font-size: 1.125rem;
}
</style>
