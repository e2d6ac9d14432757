<script setup lang="ts">
import {
  Dices,
  Hexagon,
  Play,
  Scale,
  ScanLine,
  Shield,
  Swords,
  Target,
  Trophy,
  Users,
} from '@lucide/vue'
import { ref, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '@/text/i18n'
import SampleGames from './SampleGames.vue'

const FOLDS = [
  { name: 'samples', icon: Play },
  { name: 'tools', icon: Dices },
] as const
const TOOLS = [
  { name: 'hex', icon: Hexagon },
  { name: 'aide', icon: Swords },
  { name: 'odds', icon: Dices },
  { name: 'verdict', icon: Scale },
  { name: 'armies', icon: Shield },
  { name: 'missions', icon: Target },
  { name: 'events', icon: Trophy },
  { name: 'people', icon: Users },
] as const

const unfolded = ref<(typeof FOLDS)[number]['name']>()
const box = useTemplateRef('box')
watch(unfolded, () => box.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })
</script>

<template>
  <div ref="box" class="extras">
    <div class="folds">
      <button
        v-for="{ name, icon } in FOLDS"
        :key="name"
        type="button"
        class="link"
        :aria-expanded="unfolded === name"
        @click="unfolded = unfolded === name ? undefined : name"
      >
        <component :is="icon" :size="18" />{{ t(`home.${name}`) }}
      </button>
      <RouterLink to="/join" class="link"><ScanLine :size="18" />{{ t('app.join') }}</RouterLink>
    </div>
    <SampleGames v-if="unfolded === 'samples'" />
    <div v-else-if="unfolded === 'tools'" class="tools">
      <RouterLink v-for="{ name, icon } in TOOLS" :key="name" :to="`/${name}`" class="tile">
        <component :is="icon" :size="22" />{{ t(`app.${name}`) }}
      </RouterLink>
    </div>
  </div>
</template>

<style scoped>
.extras {
  display: grid;
  gap: 6px;
  scroll-margin: 8px;
}

.folds,
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
}

.link {
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  justify-content: center;
  gap: 6px;
  border-bottom: 3px solid transparent;
}

[aria-expanded='true'] {
  border-color: currentcolor;
}

.tile {
  flex: 1 1 max(5.5rem, 28%);
}
</style>
