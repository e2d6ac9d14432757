<script setup lang="ts">
import { ShieldHalf, TriangleAlert } from '@lucide/vue'
import * as v from 'valibot'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { sum } from '@/core/model/lists'
import { sidesOf } from '@/core/model/state'
import { LOSSES } from '@/core/model/vocabulary'
import { countDraftKey } from '@/stores/count-draft'
import { useDraft, useDrafts } from '@/stores/drafts'
import { useGame } from '@/stores/game-in-view'
import { tabPath } from '@/stores/tab-paths'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import OverLimitWarnings from '@/widgets/score/OverLimitWarnings.vue'
import PointLimitCard from '@/widgets/score/PointLimitCard.vue'
import SideScores from '@/widgets/score/SideScores.vue'
import VerdictCard from '@/widgets/score/VerdictCard.vue'

const sheets = useSheets()
const router = useRouter()
const { copyId, scope, state, names } = useGame()
const draftKey = `finish-${state.value.turn.serial}`
const { draft: concededTo } = useDraft(scope, draftKey, v.string(), () => '')

/** No side stands for a game that was played out. */
function endingText(side: string): string {
  if (!side) return t('score.asItStands')
  const [loser, ...more] = sidesOf(state.value).filter((each) => each !== side)
  return loser && more.length === 0
    ? t('score.concedes', names.value.side(loser))
    : t('score.concededTo', names.value.side(side))
}

const halved = computed(() =>
  sum(state.value.tallies, ({ loss, count }) => (loss === 'half' ? count : 0)),
)

const drafts = useDrafts()
const unrecorded = computed(() => LOSSES.filter((loss) => drafts.has(scope, countDraftKey(loss))))

async function showReport(): Promise<void> {
  await sheets.closeSheet()
  await router.replace(tabPath(copyId, 'score'))
}
</script>

<template>
  <ActionSheet
    :title="t('score.finish')"
    :subtitle="t('score.finishDetail')"
    rule="ending"
    tall
    preview="none"
    :action="state.limitAgreed ? { kind: 'finish', ...(concededTo && { concededTo }) } : null"
    :label="t('score.commit')"
    :draft-key="draftKey"
    :after="showReport"
  >
    <VerdictCard closing :conceded-to="concededTo" />
    <SegmentedChoice
      v-if="!state.victory || concededTo"
      v-model="concededTo"
      :label="t('score.howEnded')"
      show-label
      :options="['', ...sidesOf(state).toReversed()]"
      :text="endingText"
    />
    <OverLimitWarnings />
    <SideScores v-if="state.rules.armies" scored-only />
    <template #dock>
      <PointLimitCard />
      <ListRow
        v-for="loss in unrecorded"
        :key="loss"
        class="bad"
        :icon="TriangleAlert"
        :title="t(`losses.title-${loss}`)"
        :detail="t('score.countUnrecorded')"
        @click="sheets.openSheet('count', { loss, then: 'back' })"
      />
    </template>
    <div v-if="state.rules.blocks && state.rules.unitPoints" class="card rows">
      <ListRow
        :icon="ShieldHalf"
        :title="t('losses.title-half')"
        :detail="t('score.counted', { count: halved })"
        @click="sheets.openSheet('count', { loss: 'half', then: 'back' })"
      />
    </div>
  </ActionSheet>
</template>
