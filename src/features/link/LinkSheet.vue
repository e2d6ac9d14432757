<script setup lang="ts">
import { Maximize2, QrCode, ScanLine, ShieldCheck, Smartphone, Unlink, Wifi } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { LinkView } from '@/link/linked-game'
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
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import InvitePanel from './InvitePanel.vue'
import JoinSteps from './JoinSteps.vue'
import PhoneList from './PhoneList.vue'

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
const { copyId, state } = useGame()

const pairing = ref<'inviting' | 'joining'>()
/** The phone that is to leave the table, once that is confirmed. */
const leaving = shallowRef<LinkView['phones'][number] | 'this'>()
const isAnyAway = computed(() => link.view?.phones.some((phone) => phone.state === 'away'))

watch(
  () => link.isLinked,
  (isLinked) => isLinked || (pairing.value = leaving.value = undefined),
)

async function confirm(): Promise<void> {
  const phone = leaving.value
  leaving.value = undefined
  await openGame.retry()
  await tryWrite(async () => {
    const game = await links.open(copyId)
    await (phone === 'this' ? game.unlink() : phone && game.remove(phone.device))
  })
  if (phone === 'this') await sheets.closeSheet()
}

async function showView(): Promise<void> {
  await sheets.closeSheet()
  await router.replace(tabPath(copyId, 'view'))
}
</script>

<template>
  <AppSheet :title="t('link.title')" :subtitle="openGame.playthrough?.name" full scrolls-alone>
    <InvitePanel v-if="pairing === 'inviting'" @done="pairing = undefined" />
    <JoinSteps v-else-if="pairing" :table="openGame.playthrough?.link?.table" @joined="pairing = undefined" />
    <ul v-else-if="!link.isLinked" class="card rows">
      <li v-for="{ key, icon } in POINTS" :key="key" class="row point">
        <component :is="icon" :size="28" class="accent" />
        <span class="grow">
          <span class="row-title">{{ t(`link.points.${key}.title`) }}</span>
          <span class="small">{{ t(`link.points.${key}.text`) }}</span>
        </span>
      </li>
    </ul>

    <PhoneList v-if="link.view && (!pairing || link.view.key)" :view="link.view" @remove="leaving = $event" />
    <template v-if="link.view && !pairing">
      <AlertCard v-if="isAnyAway" tone="plain">{{ t(link.view.key ? 'link.awayRelay' : 'link.awayMesh') }}</AlertCard>
      <div class="pair">
        <button type="button" class="button" @click="pairing = 'inviting'">
          <QrCode :size="18" />{{ t('link.showCode') }}
        </button>
        <button type="button" class="button" @click="pairing = 'joining'">
          <ScanLine :size="18" />{{ t('link.scanCode') }}
        </button>
      </div>
      <div class="card rows">
        <ListRow v-if="link.ownSeats.length === 0" :icon="Maximize2" :title="t('game.view')" :detail="t('link.viewDetail')" @click="showView" />
        <ListRow :icon="Unlink" :title="t('link.unlink')" :detail="t('link.unlinkDetail')" @click="leaving = 'this'" />
      </div>
    </template>

    <template #dock>
      <template v-if="leaving">
        <p role="alert">
          {{ leaving === 'this' ? t('link.unlinkText') : t('link.removeText', { phone: phoneTitle(leaving, state) }) }}
        </p>
        <button type="button" class="button danger" @click="confirm">
          {{ t(leaving === 'this' ? 'link.unlinkConfirm' : 'link.removeConfirm') }}
        </button>
        <button type="button" class="button" @click="leaving = undefined">{{ t('link.cancel') }}</button>
      </template>
      <button v-else-if="pairing" type="button" class="button" @click="pairing = undefined">
        {{ t(link.view?.key && pairing === 'inviting' ? 'common.done' : 'link.cancel') }}
      </button>
      <button v-else-if="link.isLinked" type="button" class="button primary" @click="sheets.closeSheet">
        {{ t('link.back') }}
      </button>
      <button v-else type="button" class="button primary" @click="pairing = 'inviting'">
        <QrCode :size="20" />{{ t('link.showCode') }}
      </button>
    </template>
  </AppSheet>
</template>

<style scoped>
.point {
  padding-block: 14px;
}
</style>
