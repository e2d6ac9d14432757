<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed, onMounted, ref, watch } from 'vue'
import { buysInSecret } from '@/core/ledger/visibility'
import { isToPlay } from '@/core/model/powers'
import type { Player } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useOpenLink } from '@/stores/open-link'
import { useOrder } from '@/stores/order-draft'
import { useSecrets } from '@/stores/secrets'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import PinGate from '@/widgets/secrets/PinGate.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import OrderSheet from './OrderSheet.vue'

/** A secret order opens for its owner's PIN. With no PIN, showing one leaves a line in the log. */
const props = defineProps<{ actor: Player }>()
const secrets = useSecrets()
const link = useOpenLink()
const { state, names, former, isPast } = useGame()
const sheets = useSheets()
const ahead = sheets.param('ahead') !== undefined

const { isDrafted, isOld } = useOrder(props.actor, ahead)
const hasPin = secrets.hasPin(props.actor.id)
const isSecret = buysInSecret(state.value)
const isTheirTurn = props.actor.id === state.value.turn.player && !isPast
/** The pad shows a draft, an order that was undone, and what was bought earlier in the turn. */
const showsRecorded = computed(
  () =>
    (former.value?.kind === 'buy' && former.value.actor === props.actor.id) ||
    (!ahead && props.actor.latestTurn.produced.length > 0),
)
const showsOrder = isDrafted.value || showsRecorded.value
/** A player who comes back to the order that they are still making is not peeking. */
const isResumed = isTheirTurn && !showsRecorded.value && !isOld.value
const isOwn = link.isOwn(props.actor.id)
const isOpen = ref(!isSecret || (!hasPin && (isTheirTurn || isOwn || !showsOrder)))
const isWithheld = computed(
  () => isSecret && showsRecorded.value && link.isElsewhere(props.actor.id),
)

/** One line in the log is enough for one visit. */
let isAccountedFor = !isSecret || hasPin || isOwn
function look(): void {
  if (isAccountedFor) return
  isOpen.value = isAccountedFor = secrets.logLook(props.actor.id)
}

onMounted(() => {
  if (isOpen.value && showsOrder && !isResumed && !isWithheld.value) look()
})

// On a linked phone, the player's turn can come while they are drafting for it. The new sheet
// must neither ask for a PIN again nor log a look.
watch(
  () => isToPlay(state.value, props.actor.id),
  (hasCome) =>
    ahead && hasCome && isOwn && !hasPin && sheets.swapSheet('buy', { as: props.actor.id }),
)
</script>

<template>
  <OrderSheet v-if="isOpen && !isWithheld" :actor="actor" :ahead="ahead" @recall="look" />
  <AppSheet
    v-else
    :title="t('buy.title', { player: names.player(actor.id) })"
    :subtitle="isWithheld ? undefined : t('secrets.handOver')"
    :player="actor"
    rule="costs"
  >
    <p v-if="isWithheld" class="card">
      {{ t('secrets.elsewhere', { player: names.player(actor.id) }) }}
    </p>
    <PinGate v-else-if="hasPin" class="card" :player="actor" @passed="isOpen = true" />
    <template v-else>
      <p class="card">{{ t('secrets.willBeLogged') }}</p>
      <button type="button" class="button primary" @click="look">
        <Eye :size="20" />{{ t('secrets.peekAt', { player: names.player(actor.id) }) }}
      </button>
    </template>
  </AppSheet>
</template>
