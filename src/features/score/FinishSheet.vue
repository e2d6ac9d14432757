<script setup lang="ts">
import { ShieldHalf, TriangleAlert } from '@lucide/vue'
import * as v from 'valibot'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useDraft, useDrafts } from '@/app/drafts'
import { t } from '@/app/i18n'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { sum } from '@/core/model/lists'
import { sidesOf } from '@/core/model/state'
import { LOSSES } from '@/core/model/vocabulary'
import ListRow from '@/ui/ListRow.vue'
import SelectField from '@/ui/SelectField.vue'
import LimitCard from '../battle/LimitCard.vue'
import ActionSheet from '../game/ActionSheet.vue'
import { tabPath } from '../game/tabs'
import { countDraftKey } from '../losses/count-draft'
import SideScores from './SideScores.vue'
import VerdictCard from './VerdictCard.vue'

const overlays = useOverlays()
const router = useRouter()
const { copyId, scope, state, names } = useGame()
const draftKey = `finish-${state.value.turn.serial}`
const { draft: concededTo } = useDraft(scope, draftKey, v.string(), () => '')
const results = computed(() => [
  { id: '', text: t('score.asItStands') },
  ...sidesOf(state.value).map((id) => ({ id, text: t('score.concededTo', names.value.side(id)) })),
])
const halved = computed(() =>
  sum(state.value.tallies, ({ loss, count }) => (loss === 'half' ? count : 0)),
)

const drafts = useDrafts()
const unrecorded = computed(() => LOSSES.filter((loss) => drafts.has(scope, countDraftKey(loss))))

async function showReport(): Promise<void> {
  await overlays.closeSheet()
  await router.replace(tabPath(copyId, 'score'))
}
</script>

<template>
  <ActionSheet
    :title="t('score.finish')"
    :subtitle="t('score.finishDetail')"
    rule="ending"
    preview="none"
    :action="state.limitAgreed ? { kind: 'finish', ...(concededTo && { concededTo }) } : null"
    :label="t('score.commit')"
    :draft-key="draftKey"
    :after="showReport"
  >
    <VerdictCard closing :conceded-to="concededTo" />
    <SelectField
      v-if="!state.victory || concededTo"
      v-model="concededTo"
      :label="t('score.howEnded')"
      :options="results"
    />
    <SideScores v-if="state.rules.armies" scored-only />
    <template #dock>
      <LimitCard />
      <ListRow
        v-for="loss in unrecorded"
        :key="loss"
        class="bad"
        :icon="TriangleAlert"
        :title="t(`losses.title-${loss}`)"
        :detail="t('score.countUnrecorded')"
        @click="overlays.openSheet('count', { loss, then: 'back' })"
      />
    </template>
    <div v-if="state.rules.blocks && state.rules.unitPoints" class="card rows">
      <ListRow
        :icon="ShieldHalf"
        :title="t('losses.title-half')"
        :detail="t('score.counted', { count: halved })"
        @click="overlays.openSheet('count', { loss: 'half', then: 'back' })"
      />
    </div>
  </ActionSheet>
</template>
