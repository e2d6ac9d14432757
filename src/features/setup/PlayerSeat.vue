<script setup lang="ts">
import { ArrowUp, Palette, Trash } from '@lucide/vue'
import { computed, ref } from 'vue'
import { LIMITS } from '@/core/model/limits'
import type { Ruleset } from '@/core/model/ruleset'
import type { PlayerSetup, Setup } from '@/core/model/setup'
import type { Colour } from '@/core/model/vocabulary'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import IconButton from '@/ui/buttons/IconButton.vue'
import TextField from '@/ui/fields/TextField.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import ColourPicker from './ColourPicker.vue'
import { changePlayer, moveUp, recolour, removePlayer } from './setup-edits'

/** `seat` counts from 1. In a crowd, a player can leave or move up the turn order. */
const props = defineProps<{ player: PlayerSetup; seat: number; rules: Ruleset; inCrowd: boolean }>()
const setup = defineModel<Setup>({ required: true })

const isPicking = ref(false)
const names = computed(() => namesIn(setup.value))
const named = computed(() => ({ player: names.value.player(props.player.id) }))
const othersNames = computed(() =>
  setup.value.players
    .filter(({ id }) => id !== props.player.id)
    .map(({ name }) => names.value.of(name)),
)

/** The name of one's own colour is no typed name: it follows the colour and the language. */
function rename(text: string | null): void {
  const byColour = { code: props.player.colour }
  if (!text || text === props.player.name) return
  const name = text === names.value.of(byColour) ? byColour : text
  setup.value = changePlayer(setup.value, props.player.id, { name })
}

function pick(colour: Colour): void {
  setup.value = recolour(setup.value, props.player, colour)
}
</script>

<template>
  <section
    class="seat"
    :class="{ crowded: inCrowd }"
    :style="{ '--letters': named.player.length }"
    :aria-label="t('setup.seat', { seat })"
  >
    <div class="top">
      <IconButton
        v-if="inCrowd && rules.turns"
        :icon="ArrowUp"
        :label="t('setup.earlier', named)"
        :disabled="seat === 1"
        @click="setup = moveUp(setup, player)"
      />
      <button
        type="button"
        class="block"
        :aria-label="t('setup.colourOf', named)"
        :aria-expanded="isPicking"
        @click="isPicking = !isPicking"
      >
        <PlayerBadge :player="player" /><Palette class="palette" :size="22" />
      </button>
      <IconButton
        v-if="inCrowd"
        :icon="Trash"
        :label="t('setup.removePlayer', named)"
        @click="setup = removePlayer(setup, player.id)"
      />
    </div>
    <ColourPicker v-if="isPicking" :model-value="player.colour" @update:model-value="pick" />
    <TextField
      class="name"
      :model-value="names.of(player.name)"
      :label="t(seat === 1 && rules.turns ? 'setup.firstSeat' : 'setup.seat', { seat })"
      :taken="othersNames"
      :max-length="LIMITS.nameLength"
      @update:model-value="rename"
    />
  </section>
</template>

<style scoped>
.seat {
  display: grid;
  align-content: start;
  gap: 6px;
  container-type: inline-size;
  text-align: center;
}

.top {
  display: flex;
  align-items: center;
  justify-content: center;
}

.block {
  position: relative;
  display: grid;
  flex: none;
  font-size: 42px;
}

.crowded .block {
  font-size: 27px;
}

.block > :first-child {
  rotate: -5deg;
}

.seat:nth-of-type(even) .block > :first-child {
  rotate: 5deg;
}

.palette {
  position: absolute;
  right: -4px;
  bottom: -1px;
  padding: 3px;
  border-radius: 50%;
  background: var(--ink);
  color: var(--box);
}

.seat :deep(.field) {
  gap: 2px;
}

.seat :deep(label) {
  order: 1;
}

/* A long name is set smaller, so that all of it shows. */
.seat :deep(.name) {
  --smallest: 0.8125rem;

  padding-inline: 4px;
  border-width: 0 0 2px;
  font: 600 clamp(var(--smallest), (100cqi - 8px) * 2.2 / var(--letters), 1.5rem) / 1.875rem
    var(--display);
  text-align: center;
  text-overflow: ellipsis;
}

/* An iPhone zooms in on a field with smaller letters. */
.seat :deep(.name:focus) {
  --smallest: 1rem;
}
</style>
