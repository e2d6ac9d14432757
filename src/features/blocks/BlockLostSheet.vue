<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { findById, sum } from '@/core/model/lists'
import { enemySidesOf, type Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { blockPoints } from '@/core/queries/score-sheet'
import { creditFor } from '@/core/queries/whose-go'
import { useGameActions } from '@/stores/game-actions'
import { useEdited, useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { dotted } from '@/text/sentences/names'
import { unitText } from '@/text/sentences/units'
import ListRow from '@/ui/layout/ListRow.vue'
import TeamBadges from '@/widgets/score/TeamBadges.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'
import BlockSymbol from '@/widgets/units/BlockSymbol.vue'
import BlockPad, { type PadKey } from './BlockPad.vue'
import PlayerChoice from './PlayerChoice.vue'

interface Block {
  owner: Id
  unit: Id
}

const props = defineProps<{ actor: Player }>()
const actions = useGameActions()
const sheets = useSheets()
const { state, names } = useGame()

/** A block whose loss could be the work of more than one side. */
const unattributed = shallowRef<Block>()

/** From a battle, only its types are listed, and the sheet stays open for the next. */
const revealed = sheets.param('types')?.split(',').filter(Boolean)
const listed = computed(() =>
  (state.value.rules.production?.units ?? []).filter(
    ({ id }) => !revealed?.length || revealed.includes(id),
  ),
)

/** Enemies come first, because most losses that a player records are theirs. */
const owners = computed(() =>
  state.value.players
    .map(({ id, side, colour }) => ({ id, side, colour, name: names.value.player(id) }))
    .sort((a, b) => Number(a.side === props.actor.side) - Number(b.side === props.actor.side)),
)
/** More than two whole pads would be a long scroll, so they are shown one at a time. */
const showsOne = computed(() => owners.value.length > 2 && !revealed?.length)
const chosen = ref(useEdited('lose-block')?.owner ?? owners.value[0]?.id)
const shown = computed(() =>
  owners.value.filter(({ id }) => !showsOne.value || id === chosen.value),
)

function lost({ owner, unit }: Block): number {
  const { tallies } = state.value
  return sum(tallies, (each) =>
    each.owner === owner && each.unit === unit && each.loss === 'destroyed' ? each.count : 0,
  )
}

function keyOf(block: Block): PadKey {
  const { rules } = state.value
  const count = lost(block)
  const points = rules.unitPoints ? blockPoints(rules, block.unit, 'destroyed') : undefined
  return {
    label: t('losses.note', {
      player: names.value.player(block.owner),
      unit: unitText(block.unit),
    }),
    description: dotted(
      points !== undefined && t('score.points', { count: points }),
      count > 0 && t('losses.recorded', { count }),
    ),
    count,
    points,
  }
}

function creditText(owner: Id): string | undefined {
  const by = creditFor(state.value, owner, props.actor)
  return by && t('losses.credited', names.value.side(by))
}

function pick(block: Block): void {
  const by = creditFor(state.value, block.owner, props.actor)
  if (by) void record(block, by)
  else unattributed.value = block
}

async function record(block: Block, by: Id): Promise<void> {
  const recorded = actions.recordTap({ kind: 'lose-block', ...block, by })
  if (recorded && revealed) unattributed.value = undefined
  else if (recorded) await sheets.closeSheet()
}
</script>

<template>
  <AppSheet
    :title="t('actions.block-lost')"
    :subtitle="
      unattributed ? undefined : t(state.rules.unitPoints ? 'losses.withPoints' : 'losses.subtitle')
    "
    :rule="state.rules.unitPoints ? 'unit-points' : 'ending'"
    :full="!unattributed && !revealed?.length"
  >
    <template v-if="unattributed">
      <h3 class="display row">
        <BlockSymbol
          :unit="unattributed.unit"
          :colour="findById(state.players, unattributed.owner)?.colour"
          :size="48"
        />
        {{
          t('losses.byWhom', {
            player: names.player(unattributed.owner),
            unit: unitText(unattributed.unit),
          })
        }}
      </h3>
      <div class="card rows">
        <ListRow
          v-for="side in enemySidesOf(state, unattributed.owner)"
          :key="side"
          :title="names.side(side).side"
          @click="record(unattributed, side)"
        >
          <template #lead><TeamBadges :side="side" /></template>
        </ListRow>
      </div>
      <button type="button" class="link" @click="unattributed = undefined">
        {{ t('common.back') }}
      </button>
    </template>
    <div v-else class="owners">
      <PlayerChoice
        v-if="showsOne"
        v-model="chosen"
        class="whose"
        :label="t('losses.whose')"
        :players="owners"
      />
      <section v-for="{ id: owner, colour } in shown" :key="owner" class="card">
        <div class="owner" :data-colour="colour">
          <h3 class="row-title">{{ t('losses.lostBy', { player: names.player(owner) }) }}</h3>
          <span class="small">{{ creditText(owner) }}</span>
        </div>
        <BlockPad
          :types="listed"
          :colour="colour"
          :large="!!revealed?.length"
          :key-of="(unit) => keyOf({ owner, unit })"
          @pick="pick({ owner, unit: $event })"
        />
      </section>
    </div>
    <template v-if="revealed" #dock>
      <button type="button" class="button primary" @click="sheets.closeSheet">
        {{ t('common.done') }}
      </button>
    </template>
  </AppSheet>
</template>

<style scoped>
.owners {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: 8px;
}

.whose,
.whose + section {
  grid-column: 1 / -1;
}

.whose :deep(button) {
  flex-basis: min-content;
  padding-inline: 4px;
  font-size: 1rem;
  overflow-wrap: break-word;
}

section.card {
  padding: 0 4px 6px;
}

.owner {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 8px;
  margin: 0 -4px 4px;
  padding: 5px var(--gutter) 6px;
  border-radius: var(--radius) var(--radius) 0 0;
  background: var(--fill);
  color: #fff;

  --muted: #fff;
}
</style>
