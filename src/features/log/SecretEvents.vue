<script setup lang="ts">
import { Eye, KeyRound } from '@lucide/vue'
import { computed } from 'vue'
import { exposuresOf } from '@/core/ledger/visibility'
import { useGame } from '@/stores/game-in-view'
import { t } from '@/text/i18n'
import { roundText } from '@/text/sentences/amounts'
import { clockText } from '@/text/sentences/dates'
import { dotted } from '@/text/sentences/names'
import { secretEventText } from '@/text/sentences/secrets'
import PagedRows from '@/ui/layout/PagedRows.vue'

const { ledger, state } = useGame()
const events = computed(() => exposuresOf(ledger.value))
</script>

<template>
  <template v-if="events.length > 0">
    <h2 class="heading">{{ t('secrets.title') }}</h2>
    <ol class="card rows">
      <PagedRows v-slot="{ item }" :items="events" :key-of="({ id }) => id" :page="3">
        <li class="row">
          <component
            :is="item.kind === 'secret' && item.event !== 'looked' ? KeyRound : Eye"
            :size="20"
            class="accent"
          />
          <span class="grow">
            <span class="event">{{
              item.kind === 'secret' ? secretEventText(item, state) : t('secrets.finished')
            }}</span>
            <span class="small">{{
              dotted(
                item.kind === 'secret' && roundText(state.rules, item.round),
                clockText(item.at),
              )
            }}</span>
          </span>
        </li>
      </PagedRows>
    </ol>
  </template>
</template>

<style scoped>
.row {
  gap: 10px;
}

.event {
  font: 600 1.0625rem/1.15 var(--display);
}
</style>
