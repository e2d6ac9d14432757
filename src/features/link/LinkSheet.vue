<script setup lang="ts">
import { Maximize2, QrCode, ScanLine, ShieldCheck, Smartphone, Unlink, Wifi } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { Id } from '@/core/model/values'
import type { LinkView } from '@/link/link-view'
import type { LinkedGame } from '@/link/linked-game'
import { useGame } from '@/stores/game-in-view'
import { useLinks } from '@/stores/links'
import { useOpenGame } from '@/stores/open-game'
import { useOpenLink } from '@/stores/open-link'
import { useSheets } from '@/stores/sheets'
import { tabPath } from '@/stores/tab-paths'
import { tryWrite } from '@/stores/try-write'
import { t } from '@/text/i18n'
import { phoneTitle } from '@/text/sentences/phones'
import ListRow from '@/ui/layout/ListRow.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import MergeRows from '@/widgets/saving/MergeRows.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import InvitePanel from './InvitePanel.vue'
import JoinSteps from './JoinSteps.vue'
import PhoneList from './PhoneList.vue'
import { useSeatTaking } from './use-seat-taking'

const POINTS = [
  { key: 'own', icon: Smartphone },
  { key: 'network', icon: Wifi },
  { key: 'safe', icon: ShieldCheck },
] as const

const router = useRouter()
const sheets = useSheets()
const links = useLinks()
const link = useOpenLink()
const openGame = useOpenGame()
const takeSeat = useSeatTaking()
const { copyId, state, names } = useGame()

const pairing = ref<'inviting' | 'joining'>()
/** What waits for the player to confirm it. */
const question = shallowRef<{ text: string; answer: string; run: () => Promise<unknown> }>()
const isAnyAway = computed(() => link.view?.phones.some((phone) => phone.state === 'away'))

watch(
  () => link.isLinked,
  (isLinked) => isLinked || (pairing.value = question.value = undefined),
)

function confirm(): void {
  void question.value?.run()
  question.value = undefined
}

function pick(player: Id): void {
  const run = (): Promise<unknown> => takeSeat(player)
  const phone = link.phoneOf(player)
  if (!phone || phone.isThis) return void run()
  const values = { player: names.value.power(player), phone: phoneTitle(phone, state.value) }
  question.value = { text: t('link.takeText', values), answer: t('link.takeConfirm'), run }
}

function remove(phone: LinkView['phones'][number]): void {
  question.value = {
    text: t('link.removeText', { phone: phoneTitle(phone, state.value) }),
    answer: t('link.removeConfirm'),
    run: () => tryWrite(async () => (await links.open(copyId)).remove(phone.device)),
  }
}

function unlink(): void {
  async function run(): Promise<void> {
    await openGame.retry()
    if (await tryWrite(async () => (await links.open(copyId)).unlink())) await sheets.closeSheet()
  }
  question.value = { text: t('link.unlinkText'), answer: t('link.unlinkConfirm'), run }
}

/** A copy that has gone its own way stays as it is, and the table's game opens beside it. */
async function joined(game: LinkedGame): Promise<void> {
  pairing.value = undefined
  if (game.copyId === copyId) return
  await sheets.closeSheet()
  await router.replace({ path: tabPath(game.copyId, 'table'), query: { sheet: 'link' } })
}

async function showView(): Promise<void> {
  await sheets.closeSheet()
  await router.replace(tabPath(copyId, 'view'))
}
</script>

<template>
  <AppSheet :title="t('link.title')" :subtitle="openGame.playthrough?.name" full scrolls-alone>
    <InvitePanel v-if="pairing === 'inviting'" @done="pairing = undefined" />
    <JoinSteps v-else-if="pairing" :table="openGame.playthrough?.link?.table" @joined="joined" />
    <ul v-else-if="!link.isLinked" class="card rows">
      <li v-for="{ key, icon } in POINTS" :key="key" class="row point">
        <component :is="icon" :size="28" class="accent" />
        <span class="grow">
          <span class="row-title">{{ t(`link.points.${key}.title`) }}</span>
          <span class="small">{{ t(`link.points.${key}.text`) }}</span>
        </span>
      </li>
    </ul>

    <PhoneList
      v-if="link.view && (!pairing || link.view.key)"
      :view="link.view"
      @pick="pick"
      @remove="remove"
    />
    <template v-if="link.view && !pairing">
      <AlertCard v-if="isAnyAway" tone="plain">{{
        t(link.view.key ? 'link.awayRelay' : 'link.awayMesh')
      }}</AlertCard>
      <div class="pair">
        <button type="button" class="button" @click="pairing = 'inviting'">
          <QrCode :size="18" />{{ t('link.showCode') }}
        </button>
        <button type="button" class="button" @click="pairing = 'joining'">
          <ScanLine :size="18" />{{ t('link.scanCode') }}
        </button>
      </div>
      <div class="card rows">
        <MergeRows v-if="openGame.playthrough" :playthrough="openGame.playthrough" />
        <ListRow
          v-if="link.ownSeats.length === 0"
          :icon="Maximize2"
          :title="t('game.view')"
          :detail="t('link.viewDetail')"
          @click="showView"
        />
        <ListRow
          :icon="Unlink"
          :title="t('link.unlink')"
          :detail="t('link.unlinkDetail')"
          @click="unlink"
        />
      </div>
    </template>

    <template #dock>
      <template v-if="question">
        <p role="alert">{{ question.text }}</p>
        <button type="button" class="button danger" @click="confirm">{{ question.answer }}</button>
        <button type="button" class="button" @click="question = undefined">
          {{ t('link.cancel') }}
        </button>
      </template>
      <button v-else-if="pairing" type="button" class="button" @click="pairing = undefined">
        {{ t(link.view?.key && pairing === 'inviting' ? 'common.done' : 'link.cancel') }}
      </button>
      <button
        v-else-if="link.isLinked"
        type="button"
        class="button primary"
        @click="sheets.closeSheet"
      >
        {{ t('link.back') }}
      </button>
      <template v-else
        ><button type="button" class="button" @click="pairing = 'joining'">
          <ScanLine :size="18" />{{ t('link.scanCode') }}</button
        ><button type="button" class="button primary" @click="pairing = 'inviting'">
          <QrCode :size="20" />{{ t('link.showCode') }}
        </button></template
      >
    </template>
  </AppSheet>
</template>

<style scoped>
.point {
  padding-block: 14px;
}
</style>
