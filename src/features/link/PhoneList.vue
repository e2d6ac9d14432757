<script setup lang="ts">
import { CircleCheck, CircleSlash, Hourglass, Smartphone, X } from '@lucide/vue'
import { computed } from 'vue'
import { powersOf } from '@/core/model/powers'
import type { Id } from '@/core/model/values'
import type { LinkView } from '@/link/link-view'
import { useGame } from '@/stores/game-in-view'
import { useOpenLink } from '@/stores/open-link'
import { t } from '@/text/i18n'
import { phoneTitle } from '@/text/sentences/phones'
import IconButton from '@/ui/buttons/IconButton.vue'
import SeatButtons from './SeatButtons.vue'

const ICONS = { linked: CircleCheck, behind: Hourglass, away: CircleSlash }

defineProps<{ view: LinkView }>()
defineEmits<{ pick: [player: Id]; remove: [phone: LinkView['phones'][number]] }>()
const link = useOpenLink()
const { state } = useGame()

const powers = computed(() => powersOf(state.value).map(({ id }) => id))
const unseated = computed(() => powers.value.filter((id) => !link.phoneOf(id)))
</script>

<template>
  <h3 class="heading">{{ t('link.atTable') }}</h3>
  <ul class="card rows phones">
    <li v-for="phone in view.phones" :key="phone.device" class="row">
      <span class="who">
        <span class="row-title">{{ phoneTitle(phone, state) }}</span>
        <span class="small state" :class="!phone.isThis && phone.state">
          <component :is="phone.isThis ? Smartphone : ICONS[phone.state]" :size="15" />
          {{ t(`link.states.${phone.isThis ? 'this' : phone.state}`) }}
        </span>
      </span>
      <SeatButtons
        :seats="powers.filter((id) => phone.seats.includes(id))"
        :are-own="phone.isThis"
        @pick="$emit('pick', $event)"
      />
      <IconButton
        v-if="!phone.isThis"
        :icon="X"
        :label="t('link.remove', { phone: phoneTitle(phone, state) })"
        @click="$emit('remove', phone)"
      />
    </li>
  </ul>
  <div v-if="unseated.length > 0" class="card row unseated">
    <span class="who">
      <span class="row-title">{{ t('link.noPhone') }}</span>
      <span class="small">{{ t('link.takeSeats') }}</span>
    </span>
    <SeatButtons :seats="unseated" @pick="$emit('pick', $event)" />
  </div>
  <p v-else class="small">{{ t('link.changeSeats') }}</p>
</template>

<style scoped>
.row {
  gap: 4px;
}

.phones .row {
  min-height: 64px;
}

.phones :deep(.seats + button) {
  margin-right: -10px;
  color: var(--muted);
}

.who {
  display: grid;
  flex: none;
  max-width: 45%;
}

.state {
  display: flex;
  align-items: center;
  gap: 4px;
}

.linked {
  color: var(--good);
}

.behind,
.away {
  color: var(--warning);
}

.unseated {
  flex-wrap: wrap;
  padding-block: 8px;
  border: 1px dashed var(--muted);
  background: none;
}

.unseated .who {
  max-width: 100%;
}
</style>
