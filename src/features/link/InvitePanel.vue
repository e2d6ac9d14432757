<script setup lang="ts">
import { ScanLine } from '@lucide/vue'
import { onScopeDispose, ref, shallowRef } from 'vue'
import { invite, type Invitation, type LinkFault } from '@/link/pairing'
import { hasRelay } from '@/link/relay-pipe'
import { openTable } from '@/link/store-table'
import { newId } from '@/platform/random'
import { useGame } from '@/stores/game-in-view'
import { useLinks } from '@/stores/links'
import { useOpenGame } from '@/stores/open-game'
import { t } from '@/text/i18n'
import CodeCard from '@/widgets/codes/CodeCard.vue'
import CodeReader from '@/widgets/codes/CodeReader.vue'
import { closeCamera, openCamera } from '@/widgets/codes/use-code-camera'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import { joinAddress } from './join-address'

/** Brings one more phone to the table, and links the game first if it is not linked yet. */
const emit = defineEmits<{ done: [] }>()
const links = useLinks()
const openGame = useOpenGame()
const { copyId } = useGame()

const step = ref<'preparing' | 'showing' | 'scanning' | 'connecting' | 'failed'>('preparing')
const invitation = shallowRef<Invitation>()
const address = ref<string>()
const fault = ref<LinkFault>()
const isLoopback = /^(localhost|127\.|\[::1\])/.test(location.hostname)

let isClosed = false
onScopeDispose(() => {
  isClosed = true
  // One that is connecting is left to finish.
  if (step.value !== 'connecting') invitation.value?.cancel()
})

async function prepare(): Promise<LinkFault | undefined> {
  await openGame.retry()
  const [usesRelay, isSound] = await Promise.all([hasRelay(), openTable(copyId, newId())])
  if (!isSound) return 'damaged-game'
  const game = await links.open(copyId)
  const key = usesRelay ? ((await game.replica.change()).link.key ?? newId(16)) : undefined
  await game.sitDown(key)
  if (key) return void (address.value = joinAddress(key))
  // A page that has the camera is told its real addresses. Otherwise it gets names that some networks cannot look up.
  const camera = await openCamera()
  const made = await invite(game).finally(() => closeCamera(camera))
  if (typeof made === 'string') return made
  invitation.value = made
  return void (isClosed && made.cancel())
}

async function start(): Promise<void> {
  step.value = 'preparing'
  fault.value = undefined
  fault.value = await prepare().catch((error: unknown) => (console.warn(error), 'not-saved'))
  step.value = fault.value ? 'failed' : 'showing'
}
void start()

async function accept(reply: string): Promise<void> {
  const connecting = invitation.value?.accept(reply)
  if (typeof connecting === 'string') return void (fault.value = connecting)
  step.value = 'connecting'
  fault.value = undefined
  if (await connecting) return emit('done')
  step.value = 'failed'
  fault.value = 'no-route'
}
</script>

<template>
  <template v-if="step === 'showing' && address">
    <CodeCard :code="address" :title="t('link.scanToJoin')">{{ t('link.relayHow') }}</CodeCard>
    <AlertCard v-if="isLoopback" tone="plain">{{ t('link.loopback') }}</AlertCard>
  </template>
  <template v-else-if="step === 'showing' && invitation">
    <CodeCard :code="invitation.code" :title="t('link.scanToJoin')">{{
      t('link.inviteHow')
    }}</CodeCard>
    <button type="button" class="button primary" @click="step = 'scanning'">
      <ScanLine :size="20" />{{ t('link.scanReply') }}
    </button>
  </template>
  <CodeReader v-else-if="step === 'scanning'" :title="t('link.scanReply')" @code="accept">
    <AlertCard v-if="fault" tone="bad">{{ t(`link.faults.${fault}`) }}</AlertCard>
    <button type="button" class="button" @click="((step = 'showing'), (fault = undefined))">
      {{ t('link.showAgain') }}
    </button>
  </CodeReader>
  <template v-else-if="fault">
    <AlertCard tone="bad">{{ t(`link.faults.${fault}`) }}</AlertCard>
    <button type="button" class="button primary" @click="start">{{ t('app.tryAgain') }}</button>
  </template>
  <p v-else class="card" role="status">
    {{ t(step === 'connecting' ? 'link.connecting' : 'link.preparing') }}
  </p>
</template>
