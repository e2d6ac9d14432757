<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isPastLastRound } from '@/core/endings/endings'
import { playedFromNewest, splitCourse } from '@/core/ledger/course'
import { changesUndone } from '@/core/ledger/ledger'
import { take } from '@/core/ledger/stack'
import { findById, groupBy } from '@/core/model/lists'
import type { State } from '@/core/model/state'
import { useGame } from '@/stores/game-in-view'
import { useUndo } from '@/stores/undo'
import { t } from '@/text/i18n'
import { roundText } from '@/text/sentences/amounts'
import { dotted } from '@/text/sentences/names'
import { correctionLines, undoableText } from '@/text/sentences/undo'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import LogEntry from './LogEntry.vue'
import SecretEvents from './SecretEvents.vue'

const PAGE = 20
const UNDONE_SHOWN = 3

const undoing = useUndo()
const { ledger, state, names } = useGame()

const shown = ref(PAGE)
/** Once the players have gone to the start, the log shows that many of the first steps. */
const isAtStart = ref(false)
const total = computed(() => ledger.value.course?.size ?? 0)
const turns = computed(() => {
  const { opening, course } = ledger.value
  const listed = isAtStart.value ? splitCourse(course, shown.value)[0] : course
  return groupBy(
    take(playedFromNewest(opening, listed), shown.value),
    ({ before }) => `${before.turn.serial} ${before.turn.round}`,
  )
})
const undone = computed(() => take(changesUndone(ledger.value), UNDONE_SHOWN).reverse())

const corrections = computed(() => correctionLines(ledger.value, shown.value))

function turn(toStart: boolean): void {
  isAtStart.value = toStart
  shown.value = PAGE
}

function turnText(then: State): string {
  if (isPastLastRound(then)) return t('log.afterwards')
  return dotted(
    roundText(then.rules, then.turn.round),
    then.turn.player ? names.value.power(then.turn.player) : t('cards.initiative.title'),
  )
}
</script>

<template>
  <div class="body">
    <template v-if="ledger.undone">
      <h2 class="heading">{{ t('log.undone', { count: ledger.undone.size }) }}</h2>
      <ol class="card rows undone">
        <li v-for="played in undone" :key="played.entry.id" class="row">
          <s>{{ undoableText(played, ledger) }}</s>
        </li>
      </ol>
    </template>
    <SecretEvents />
    <template v-if="corrections.length > 0">
      <h2 class="heading">{{ t('cards.corrections.title') }}</h2>
      <ol class="card rows undone">
        <li v-for="each in corrections" :key="each.id" class="row">
          {{ each.text }}
        </li>
      </ol>
    </template>
    <div v-if="total > shown && isAtStart" class="pair">
      <button type="button" class="button" @click="shown += 2 * PAGE">
        {{ t('log.showLater') }}
      </button>
      <button type="button" class="button" @click="turn(false)">{{ t('log.toLatest') }}</button>
    </div>
    <template
      v-for="group in turns"
      :key="`${group[0].before.turn.serial} ${group[0].before.turn.round}`"
    >
      <h2 v-if="state.rules.turns" class="heading turn">
        <PlayerBadge
          v-if="group[0].before.turn.player"
          :player="findById(state.players, group[0].before.turn.player)"
        />
        {{ turnText(group[0].before) }}
      </h2>
      <ol class="card rows">
        <LogEntry v-for="played in group" :key="played.step.id" :played="played" />
      </ol>
    </template>
    <p v-if="!ledger.course" class="card small">{{ t('log.empty') }}</p>
    <div v-if="total > shown && !isAtStart" class="pair">
      <button type="button" class="button" @click="shown += 2 * PAGE">
        {{ t('common.showEarlier') }}
      </button>
      <button type="button" class="button" @click="turn(true)">{{ t('log.toStart') }}</button>
    </div>
  </div>
  <div class="dock pair">
    <button
      type="button"
      class="button"
      :disabled="undoing.reach(ledger).undo === undefined"
      @click="undoing.undo"
    >
      <Undo2 :size="18" />{{ t('common.undo') }}
    </button>
    <button
      type="button"
      class="button"
      :disabled="undoing.reach(ledger).redo === undefined"
      @click="undoing.redo"
    >
      <Redo2 :size="18" />{{ t('common.redo') }}
    </button>
  </div>
</template>

<style scoped>
.turn {
  display: flex;
  align-items: center;
  gap: 7px;
}

.turn .badge {
  font-size: 0.75rem;
}

.undone {
  border: 1px dashed var(--muted);
  background: none;
  color: var(--muted);
  font-size: 0.9375rem;
}

.undone .row {
  min-height: 40px;
}
</style>
