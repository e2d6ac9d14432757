<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { planCorrection, warningsIn } from '@/core/ledger/correction'
import type { Ledger } from '@/core/ledger/ledger'
import { useGameActions } from '@/stores/game-actions'
import { useOpenGame } from '@/stores/open-game'
import { usePastView } from '@/stores/past-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { changedConsequences, revisionWords } from '@/text/sentences/corrections'
import { headline } from '@/text/sentences/headline'
import { netChanges } from '@/text/sentences/net-changes'
import ConsequenceList from '@/widgets/actions/ConsequenceList.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import RevisionList from './RevisionList.vue'

const openGame = useOpenGame()
const sheets = useSheets()
const past = usePastView()
const actions = useGameActions()

/** The game as it was on accepting, so that the sheet does not change while it closes. */
const accepted = shallowRef<Ledger>()
const basis = computed(() => accepted.value ?? openGame.ledger)
const preview = computed(() => {
  const [ledger, correction] = [basis.value, past.proposal]
  const plan = ledger && correction && planCorrection(ledger, correction, 'new')
  if (!plan) return undefined
  const [asked, ...later] = plan.revisions
  const played = asked.now ?? asked.was
  const subject = played && headline(played, ledger.state)
  const replaced = asked.was && headline(asked.was, ledger.state)
  return {
    correction,
    warnings: warningsIn(plan),
    subject,
    asked: asked.now && revisionWords(asked, ledger.state),
    net: netChanges(ledger.state, plan.state),
    own: [
      ...(replaced && replaced !== subject ? [t('correction.inPlaceOf', { what: replaced })] : []),
      ...changedConsequences(asked, ledger.state),
    ],
    troubled: later.filter(({ objections }) => objections.length > 0),
    later: later.filter(({ objections }) => objections.length === 0),
    today: ledger.state,
  }
})

async function accept(): Promise<void> {
  if (!preview.value || accepted.value) return
  const { correction, warnings } = preview.value
  accepted.value = openGame.ledger
  if (!actions.correct(correction, warnings)) return void (accepted.value = undefined)
  await sheets.closeSheet()
  past.leave()
}
</script>

<template>
  <AppSheet
    :title="t(`correction.title-${past.proposal?.kind ?? 'edit'}`)"
    :subtitle="preview?.subject"
    rule="corrections"
    scrolls-alone
    tall
    @submit="accept"
  >
    <p v-if="!preview" class="card">{{ t('correction.nothing') }}</p>
    <template v-else>
      <div v-if="preview.own.length > 0" class="card stack small">
        <p v-for="line in preview.own" :key="line">{{ line }}</p>
      </div>
      <p v-for="warning in preview.asked?.warnings" :key="warning" class="card bad strong">
        {{ warning }}
      </p>
      <RevisionList kind="troubled" :revisions="preview.troubled" :today="preview.today" />
      <h3 class="heading">{{ t('correction.today') }}</h3>
      <ConsequenceList class="card" :consequences="preview.net" unlinked />
      <p v-if="preview.net.length === 0" class="card small">{{ t('correction.noDifference') }}</p>
      <RevisionList kind="later" :revisions="preview.later" :today="preview.today" />
    </template>
    <template #dock>
      <p class="small">
        {{
          preview?.warnings.length
            ? t('correction.warned', { count: preview.warnings.length })
            : t('correction.oneUndo')
        }}
      </p>
      <button
        class="button"
        :class="preview?.warnings.length ? 'danger' : 'primary'"
        :disabled="!preview"
      >
        {{ t(preview?.warnings.length ? 'correction.acceptAnyway' : 'correction.accept') }}
      </button>
    </template>
  </AppSheet>
</template>
