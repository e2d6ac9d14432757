<script setup lang="ts">
import type { Grant } from '@/core/model/ruleset'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { t, textIn } from '@/text/i18n'
import { shortPowerText } from '@/text/sentences/names'

/** Only the players know whether a war was provoked. Once they have said so, only the payment is offered. */
const props = defineProps<{ grant: Grant; isAnswered?: boolean }>()
const actions = useGameActions()
const { money, names } = useGame()

function answer(isEarned: boolean): void {
  actions.recordTap({ kind: 'answer-grant', objective: props.grant.id, answer: isEarned })
}
</script>

<template>
  <section class="card stack">
    <p>
      {{ textIn('grants.*', grant.id) }}
    </p>
    <div class="pair">
      <button v-if="!isAnswered" type="button" class="button" @click="answer(false)">
        {{ t('grant.no') }}
      </button>
      <button type="button" class="button" @click="answer(true)">
        {{
          t('grant.yes', {
            amount: money(grant.amount),
            player: shortPowerText(names, grant.player),
          })
        }}
      </button>
    </div>
  </section>
</template>
