<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { LIMITS } from '@/core/model/limits'
import type { Ruleset } from '@/core/model/ruleset'
import type { Setup } from '@/core/model/setup'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { namesIn } from '@/text/sentences/names'
import SetupPlaceRow from './SetupPlaceRow.vue'

const props = defineProps<{ setup: Setup; rules: Ruleset }>()
const sheets = useSheets()

const names = computed(() => namesIn(props.setup))
const owners = computed(() =>
  [...props.setup.players, undefined].map((player) => ({
    player,
    places: props.setup.places.filter(({ owner }) => owner === (player?.id ?? null)),
  })),
)
</script>

<template>
  <template v-for="{ player, places } in owners" :key="player?.id ?? ''">
    <h2 class="heading">
      {{
        player ? t('setup.placesOf', { player: names.player(player.id) }) : t('setup.neutralPlaces')
      }}
    </h2>
    <div class="card rows">
      <SetupPlaceRow
        v-for="place in places"
        :key="place.id"
        :place="place"
        :setup="setup"
        :rules="rules"
      />
      <button
        type="button"
        class="row strong accent"
        :disabled="setup.places.length >= LIMITS.places"
        @click="sheets.openSheet('setup-place', { owner: player?.id })"
      >
        <Plus />{{ t(player ? 'places.add' : 'setup.addNeutral') }}
      </button>
    </div>
  </template>
</template>
