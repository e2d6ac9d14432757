<script setup lang="ts">
import { whenever } from '@vueuse/core'
import { computed, watch } from 'vue'
import { fromTop, take } from '@/core/ledger/stack'
import LinkStatus from '@/features/link/LinkStatus.vue'
import type { LinkView } from '@/link/link-view'
import { useGame } from '@/stores/game-in-view'
import { useInstallation } from '@/stores/installation'
import { useLinks } from '@/stores/links'
import { useNotice } from '@/stores/notice'
import { useOpenGame } from '@/stores/open-game'
import { useOpenLink } from '@/stores/open-link'
import { loadAllMessages, t } from '@/text/i18n'
import { correctionLines } from '@/text/sentences/undo'
import { loadMap } from '@/widgets/map/lazy-map'
import GameBanner from './GameBanner.vue'
import SetAsideBanner from './SetAsideBanner.vue'

/** All that a linked game adds under its header. */
const props = defineProps<{ view: LinkView }>()
const installation = useInstallation()
const openGame = useOpenGame()
const links = useLinks()
const link = useOpenLink()
const notice = useNotice()
const { copyId, ledger, state, playing, names } = useGame()

const cards = computed(() =>
  props.view.cards.filter(({ tap }) => !openGame.answering.includes(tap.stamp.id)),
)

watch(
  () => playing.value?.id,
  (player) => {
    if (!player || !link.isOwn(player) || ledger.value.entries?.top.device === links.ports().device)
      return
    notice.show(t('seat.yourTurn', { player: names.value.power(player) }))
    // A browser objects to this before the first tap, and an iPhone does not have it.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200)
  },
)

// A correction can change anybody's cash or turn, and nothing on the table shows why.
watch(
  () => ledger.value.entries,
  (now, before) => {
    if (!now || !before || now.top.id === before.top.id) return
    const arrived = take(fromTop(now), Math.max(1, now.size - before.size))
    const ids = arrived.flatMap(({ id, device }) => (device === links.ports().device ? [] : id))
    const line = correctionLines(ledger.value, arrived.length).find(({ id }) => ids.includes(id))
    if (line) notice.showClosable(t('seat.corrected', { what: line.text }))
  },
)

watch(
  () => props.view.phones.find(({ isThis }) => isThis)?.seats ?? [],
  (now, before) => {
    const taken = before.find((seat) => !now.includes(seat) && link.phoneOf(seat))
    if (taken) notice.showClosable(t('seat.taken', { player: names.value.power(taken) }))
  },
)

// On plain HTTP nothing is cached, and play must go on if the relay stops.
whenever(
  () => props.view.key && !navigator.serviceWorker?.controller,
  () => {
    const parts = [
      import('@/features/reference/RulesSheet.vue'),
      loadAllMessages(),
      state.value.rules.board && loadMap(),
    ]
    Promise.all(parts).catch(console.warn)
  },
  { immediate: true, once: true },
)

async function dismissRefusal(): Promise<void> {
  const game = await links.open(copyId)
  game.dismissRefusal()
}
</script>

<template>
  <LinkStatus :view="view" />
  <GameBanner v-if="view.needsUpdate" tone="wrong" role="alert">
    {{ t('link.faults.needs-update') }}
    <template v-if="installation.applyUpdate" #actions>
      <button type="button" class="link" @click="installation.applyUpdate">
        {{ t('home.update') }}
      </button>
    </template>
  </GameBanner>
  <GameBanner v-else-if="view.refusal" tone="wrong" role="alert">
    {{ t(`link.faults.${view.refusal}`) }}
    <template #actions>
      <button type="button" class="link" @click="dismissRefusal">
        {{ t('notCounted.dismiss') }}
      </button>
    </template>
  </GameBanner>
  <SetAsideBanner v-if="cards[0] && openGame.withHistory" :card="cards[0]" :all="cards" />
</template>
