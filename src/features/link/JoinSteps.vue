<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { onScopeDispose, ref, shallowRef } from 'vue'
import type { Id } from '@/core/model/values'
import { joinByKey, join } from '@/link/join'
import type { LinkedGame } from '@/link/linked-game'
import { replyTo, type LinkFault, type Reply } from '@/link/pairing'
import { useLinks } from '@/stores/links'
import { t } from '@/text/i18n'
import CodeCard from '@/widgets/codes/CodeCard.vue'
import CodeReader from '@/widgets/codes/CodeReader.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import { keyIn } from './join-address'

/** The other phone has had time to scan the reply, and to give up on it. */
const LONG_WAIT_MS = 40_000

/** With a `table`, only that one is joined. A `tableKey` joins at the relay with no scan. */
const props = defineProps<{
  table?: Id
  tableKey?: string
  /** Takes a code that is not for linking, or says why it does not. */
  takeOther?: (text: string) => Promise<LinkFault | undefined>
}>()
const emit = defineEmits<{ joined: [game: LinkedGame] }>()
const links = useLinks()

const reply = shallowRef<Reply>()
const isJoining = ref(false)
const fault = ref<LinkFault>()
const { ready: hasWaitedLong, start: wait } = useTimeout(LONG_WAIT_MS, {
  controls: true,
  immediate: false,
})

async function finish(joining: Promise<LinkedGame | LinkFault>): Promise<void> {
  isJoining.value = true
  reply.value = fault.value = undefined
  const outcome = await joining
  if (typeof outcome !== 'string') return emit('joined', outcome)
  isJoining.value = false
  fault.value = outcome
}

async function take(text: string): Promise<void> {
  const found = keyIn(text)
  if (found?.isHere) return finish(joinByKey(found.key, links.ports(), props.table))
  const made = found ? 'other-address' : await replyTo(text, links.ports().device, props.table)
  if (made === 'not-a-code' && props.takeOther)
    return void (fault.value = await props.takeOther(text))
  if (typeof made === 'string') return void (fault.value = made)
  startOver()
  reply.value = made
  wait()
  const { device, pipe } = await made.connected
  await finish(join(device, pipe, links.ports(), { table: props.table }))
}

function startOver(): void {
  reply.value?.cancel()
  reply.value = fault.value = undefined
}
onScopeDispose(startOver)
if (props.tableKey) void finish(joinByKey(props.tableKey, links.ports()))
</script>

<template>
  <p v-if="isJoining" class="card" role="status">{{ t('link.fetching') }}</p>
  <template v-else-if="reply">
    <CodeCard :code="reply.code" :title="t('link.showReply')">{{ t('link.replyHow') }}</CodeCard>
    <AlertCard v-if="hasWaitedLong" tone="plain"
      >{{ t('link.stillWaiting') }} {{ t('link.faults.no-route') }}</AlertCard
    >
    <button type="button" class="button" @click="startOver">{{ t('common.startOver') }}</button>
  </template>
  <CodeReader v-else :title="t('link.scanCode')" @code="take">
    <AlertCard v-if="fault" tone="bad">{{ t(`link.faults.${fault}`) }}</AlertCard>
    <p v-else class="small">{{ t('link.joinHow') }} {{ takeOther && t('link.otherCodes') }}</p>
  </CodeReader>
</template>
