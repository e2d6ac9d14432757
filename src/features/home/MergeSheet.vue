<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { lengthOf } from '@/core/ledger/ledger'
import { applyMerge, planMerge, type ForkMerge } from '@/link/merge-forks'
import { DAYS_KEPT_DELETED, type Playthrough } from '@/storage/playthrough'
import { useLinks } from '@/stores/links'
import { useNotice } from '@/stores/notice'
import { useOpenGame } from '@/stores/open-game'
import { useSheets } from '@/stores/sheets'
import { failureText, tryWrite } from '@/stores/try-write'
import { t } from '@/text/i18n'
import { netChanges } from '@/text/sentences/net-changes'
import { tapText } from '@/text/sentences/undo'
import PagedRows from '@/ui/layout/PagedRows.vue'
import ConsequenceList from '@/widgets/actions/ConsequenceList.vue'
import AlertCard from '@/widgets/rule-links/AlertCard.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

const props = defineProps<{ playthrough: Playthrough }>()
const router = useRouter()
const sheets = useSheets()
const notice = useNotice()
const links = useLinks()
const openGame = useOpenGame()
const otherId = sheets.param('other') ?? ''

const plan = shallowRef<ForkMerge>()
const fault = ref<string>()
const isBusy = ref(false)

async function preview(): Promise<void> {
  await openGame.retry()
  plan.value = await planMerge(props.playthrough.copyId, otherId, links.ports())
  if (!plan.value) fault.value = t('merge.impossible')
}
preview().catch((error: unknown) => (fault.value = failureText(error)))

const lists = computed(() => {
  const items = plan.value?.items ?? []
  return [
    { kind: 'aside', items: items.filter(({ aside }) => aside) },
    { kind: 'carried', items: items.filter(({ entry }) => entry) },
  ] as const
})
const changes = computed(() =>
  plan.value ? netChanges(plan.value.own.ledger.state, plan.value.ledger.state) : [],
)

async function accept(): Promise<void> {
  const merge = plan.value
  if (!merge || isBusy.value) return
  isBusy.value = true
  await tryWrite(async () => {
    if (!(await applyMerge(merge, links.ports()))) {
      fault.value = t('merge.movedOn')
      return preview()
    }
    await sheets.closeSheet()
    const replace = router.currentRoute.value.name !== 'home'
    await router.push({ path: `/game/${merge.base.playthrough.copyId}`, replace })
    notice.show(t('merge.done'))
  })
  isBusy.value = false
}
</script>

<template>
  <AppSheet
    :title="t('merge.title')"
    :subtitle="playthrough.name"
    scrolls-alone
    tall
    @submit="accept"
  >
    <AlertCard v-if="fault" tone="bad">{{ fault }}</AlertCard>
    <template v-if="plan">
      <div class="card rows">
        <p v-for="fork in [plan.own, plan.other]" :key="fork.playthrough.copyId" class="row">
          <span class="grow">
            <span class="row-title">{{ fork.playthrough.name }}</span>
            <span class="small">{{
              t(fork === plan.base ? 'merge.keptWhole' : 'merge.broughtIn', {
                count: lengthOf(fork.ledger) - plan.shared,
              })
            }}</span>
          </span>
        </p>
      </div>
      <template v-for="{ kind, items } in lists" :key="kind">
        <template v-if="items.length > 0">
          <h3 class="heading">{{ t(`merge.${kind}`, { count: items.length }) }}</h3>
          <ul class="card rows">
            <PagedRows v-slot="{ item: { tap, aside, there } }" :items="items">
              <li class="row">
                <span class="grow">
                  <component :is="aside ? 's' : 'span'">{{
                    tap.intent && tapText(tap.intent, there)
                  }}</component>
                  <span v-if="aside" class="small bad strong">{{ t(`aside.${aside}`) }}</span>
                </span>
              </li>
            </PagedRows>
          </ul>
        </template>
      </template>
      <h3 class="heading">{{ t('correction.today') }}</h3>
      <ConsequenceList v-if="changes.length > 0" class="card" :consequences="changes" unlinked />
      <p v-else class="card small">{{ t('correction.noDifference') }}</p>
    </template>
    <template #dock>
      <p v-if="plan" class="small">{{ t('merge.otherKept', { days: DAYS_KEPT_DELETED }) }}</p>
      <button class="button primary" :disabled="!plan || isBusy">{{ t('merge.accept') }}</button>
      <button type="button" class="button" @click="sheets.closeSheet">
        {{ t('merge.keepBoth') }}
      </button>
    </template>
  </AppSheet>
</template>
