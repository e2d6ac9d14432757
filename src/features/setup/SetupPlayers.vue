<script setup lang="ts">
import { ArrowUp, Trash, UserPlus } from '@lucide/vue'
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import type { Ruleset } from '@/core/model/ruleset'
import type { PlayerSetup, Setup } from '@/core/model/setup'
import { PLAYER_COUNT } from '@/core/rulesets/block-campaign'
import { newId } from '@/platform/random'
import { t } from '@/text/i18n'
import { currencyText } from '@/text/sentences/amounts'
import { namesIn } from '@/text/sentences/names'
import IconButton from '@/ui/buttons/IconButton.vue'
import NumberField from '@/ui/fields/NumberField.vue'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import TextField from '@/ui/fields/TextField.vue'
import ColourPicker from './ColourPicker.vue'
import { addPlayer, changePlayer, moveUp, recolour, removePlayer, TEAMS } from './setup-edits'

defineProps<{ rules: Ruleset }>()
const setup = defineModel<Setup>({ required: true })

const names = computed(() => namesIn(setup.value))
const isCrowd = computed(() => setup.value.players.length > PLAYER_COUNT.min)

function othersNames(player: PlayerSetup): string[] {
  return setup.value.players
    .filter(({ id }) => id !== player.id)
    .map(({ name }) => names.value.of(name))
}

/** The name of one's own colour is no typed name: it follows the colour and the language. */
function rename(player: PlayerSetup, text: string | null): void {
  if (!text) return
  const byColour = { code: player.colour }
  const name = text === names.value.of(byColour) ? byColour : text
  setup.value = changePlayer(setup.value, player.id, { name })
}
</script>

<template>
  <h2 class="heading">{{ t('setup.players') }}</h2>
  <section
    v-for="(player, seat) in setup.players"
    :key="player.id"
    class="card stack player"
    :data-colour="player.colour"
    :aria-label="t('setup.seat', { seat: seat + 1 })"
  >
    <div :class="{ 'name-and-number': rules.treasury }">
      <TextField
        :model-value="names.of(player.name)"
        :label="t(seat === 0 && rules.turns ? 'setup.firstSeat' : 'setup.seat', { seat: seat + 1 })"
        :taken="othersNames(player)"
        :max-length="LIMITS.nameLength"
        @update:model-value="rename(player, $event)"
      />
      <NumberField
        v-if="rules.treasury"
        :model-value="player.treasury"
        :label="t('setup.treasury', { currency: currencyText(rules) })"
        :max="LIMITS.amount"
        @update:model-value="
          $event !== null && (setup = changePlayer(setup, player.id, { treasury: $event }))
        "
      />
    </div>
    <ColourPicker
      :model-value="player.colour"
      @update:model-value="setup = recolour(setup, player, $event)"
    />
    <div v-if="isCrowd" class="seating">
      <SegmentedChoice
        class="grow"
        :model-value="player.side"
        :label="t('setup.team')"
        show-label
        :options="TEAMS"
        :text="(team) => team.toUpperCase()"
        @update:model-value="setup = changePlayer(setup, player.id, { side: $event })"
      />
      <IconButton
        v-if="rules.turns"
        :icon="ArrowUp"
        :label="t('setup.earlier', { player: names.player(player.id) })"
        :disabled="seat === 0"
        @click="setup = moveUp(setup, player)"
      />
      <IconButton
        :icon="Trash"
        :label="t('setup.removePlayer', { player: names.player(player.id) })"
        @click="setup = removePlayer(setup, player.id)"
      />
    </div>
  </section>
  <div class="pair">
    <button
      v-if="setup.players.length < PLAYER_COUNT.max"
      type="button"
      class="button"
      @click="setup = addPlayer(rules, setup, newId())"
    >
      <UserPlus :size="18" />{{ t('setup.addPlayer') }}
    </button>
    <button
      v-if="rules.turns && !isCrowd && setup.players[1]"
      type="button"
      class="button"
      @click="setup = moveUp(setup, setup.players[1])"
    >
      <ArrowUp :size="18" />{{ t('setup.swap') }}
    </button>
  </div>
</template>

<style scoped>
.player {
  gap: 6px;
  padding: 10px 10px 6px var(--gutter);
  box-shadow: inset 5px 0 var(--tint);
}

.seating {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  justify-content: end;
  padding-bottom: 6px;
}

.seating .grow {
  flex-basis: 11.5rem;
}
</style>
