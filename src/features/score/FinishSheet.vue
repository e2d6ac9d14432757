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
import { shortSide } from '@/text/sentences/short-side'
import SegmentedChoice from '@/ui/fields/SegmentedChoice.vue'
import SelectField from '@/ui/fields/SelectField.vue'
import ListRow from '@/ui/layout/ListRow.vue'
import ActionSheet from '@/widgets/actions/ActionSheet.vue'
import OverLimitWarnings from '@/widgets/score/OverLimitWarnings.vue'
import PointLimitCard from '@/widgets/score/PointLimitCard.vue'
import SideScores from '@/widgets/score/SideScores.vue'
import VerdictCard from '@/widgets/score/VerdictCard.vue'

const MOST_SEGMENTS = 3

const sheets = useSheets()
const router = useRouter()
const { copyId, scope, state, names } = useGame()
const draftKey = `finish-${state.value.turn.serial}`
const { draft: concededTo } = useDraft(scope, draftKey, v.string(), () => '')

/** The side that the game is conceded to, or none for a game that was played out. */
const endings = computed(() => ['', ...sidesOf(state.value).toReversed()])

function endingText(side: string): string {
  if (!side) return t('score.asItStands')
  const [loser, ...more] = sidesOf(state.value).filter((each) => each !== side)
  return loser && more.length === 0
    ? t('score.concedes', shortSide(state.value, loser))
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
    :tall="!!state.rules.armies"
    preview="none"
    :action="state.limitAgreed ? { kind: 'finish', ...(concededTo && { concededTo }) } : null"
    :label="t('score.commit')"
    :draft-key="draftKey"
    :after="showReport"
  >
    <VerdictCard closing :conceded-to="concededTo" />
    <template v-if="!state.victory || concededTo">
      <SelectField
        v-if="endings.length > MOST_SEGMENTS"
        v-model="concededTo"
        :label="t('score.howEnded')"
        :options="endings.map((id) => ({ id, text: endingText(id) }))"
      />
      <SegmentedChoice
        v-else
        v-model="concededTo"
        :label="t('score.howEnded')"
        show-label
        :options="endings"
        :text="endingText"
      />
    </template>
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
