<script setup lang="ts">
import { ArrowLeftRight, UserPlus } from '@lucide/vue'
import { computed } from 'vue'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { PLAYER_COUNT } from '@/core/rulesets/block-campaign/standard'
import { newId } from '@/platform/random'
import { t } from '@/text/i18n'
import PlayerSeat from './PlayerSeat.vue'
import { addPlayer, moveUp } from './setup-edits'
import SetupLid from './SetupLid.vue'
import SetupTeams from './SetupTeams.vue'

defineProps<{ rules: Ruleset }>()
const setup = defineModel<Setup>({ required: true })

const isCrowd = computed(() => setup.value.players.length > PLAYER_COUNT.min)
</script>

<template>
  <SetupLid :title="t('setup.players')">
    <div class="seats">
      <PlayerSeat
        v-for="(player, index) in setup.players"
        :key="player.id"
        v-model="setup"
        :player="player"
        :seat="index + 1"
        :rules="rules"
        :in-crowd="isCrowd"
      />
      <span v-if="!isCrowd" class="display versus" aria-hidden="true">{{ t('setup.versus') }}</span>
    </div>
    <div v-if="setup.players.length < PLAYER_COUNT.max" class="seating">
      <button type="button" class="link" @click="setup = addPlayer(rules, setup, newId())">
        <UserPlus :size="18" />{{ t('setup.addPlayer') }}
      </button>
      <button
        v-if="rules.turns && !isCrowd && setup.players[1]"
        type="button"
        class="link"
        @click="setup = moveUp(setup, setup.players[1])"
      >
        <ArrowLeftRight :size="18" />{{ t('setup.swap') }}
      </button>
    </div>
  </SetupLid>
  <SetupTeams v-if="isCrowd" v-model="setup" />
</template>

<style scoped>
.seats {
  position: relative;
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 14px 12px;
}

.versus {
  position: absolute;
  top: 26px;
  left: 50%;
  color: var(--brass);
  translate: -50%;
}

.seating {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-around;
  column-gap: 12px;
  margin-bottom: -10px;
}

.link {
  display: flex;
  flex: 0 1 auto;
  align-items: center;
  gap: 6px;
}

@container (max-width: 16em) {
  .seats {
    grid-template-columns: 1fr;
  }

  .versus {
    display: none;
  }
}
</style>
