<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/text/i18n'
import { changeText } from '@/text/sentences/amounts'
import { namesIn } from '@/text/sentences/names'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import AnswerText from './AnswerText.vue'
import type { Worked } from './worked/question'

const props = defineProps<{ worked: Worked }>()
const lines = computed(() => props.worked.lines?.flatMap((line) => line || []) ?? [])
</script>

<template>
  <div v-if="worked.cash?.length || lines.length > 0">
    <ul>
      <li v-if="worked.cash?.length" class="cash">
        <span class="caption">{{ t('worked.cash') }}</span>
        <span v-for="{ player, from, to } in worked.cash" :key="player.id" class="row-title">
          <PlayerBadge :player="player" />
          <span class="unseen">{{ namesIn({ players: [player] }).player(player.id) }}</span>
          {{ changeText(from, to) }}
        </span>
      </li>
      <li v-for="line in lines" :key="line"><AnswerText :text="line" /></li>
    </ul>
  </div>
</template>

<style scoped>
.cash,
.row-title {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 14px;
}

.caption {
  flex: 1 0 auto;
}

.row-title {
  gap: 6px;
}

.badge {
  font-size: 0.75em;
}

ul {
  display: grid;
  gap: 6px;
  white-space: pre-line;
}
</style>
