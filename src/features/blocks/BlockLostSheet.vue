<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { groupBy, sum } from '@/core/model/lists'
import { enemySidesOf, type Player } from '@/core/model/state'
import type { Id } from '@/core/model/values'
import { blockPoints } from '@/core/queries/score-sheet'
import { creditFor } from '@/core/queries/whose-go'
import { useGameActions } from '@/stores/game-actions'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'
import { t } from '@/text/i18n'
import { unitText } from '@/text/sentences/units'
import ListRow from '@/ui/layout/ListRow.vue'
import PlayerBadge from '@/widgets/players/PlayerBadge.vue'
import AppSheet from '@/widgets/sheets/AppSheet.vue'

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
const hasThirdSide = computed(() => enemySidesOf(state.value, props.actor.id).length > 1)

/** From a battle, only its types are listed, and the sheet stays open for the next. */
const revealed = sheets.param('types')?.split(',').filter(Boolean)
const listed = computed(() =>
  (state.value.rules.production?.units ?? []).filter(
    ({ id }) => !revealed?.length || revealed.includes(id),
  ),
)

function lost({ owner, unit }: Block): number {
  const { tallies } = state.value
  return sum(tallies, (each) =>
    each.owner === owner && each.unit === unit && each.loss === 'destroyed' ? each.count : 0,
  )
}

function pick(block: Block): void {
  const by = creditFor(state.value, block.owner, props.actor)
  if (by) void record(block, by)
  else unattributed.value = block
}

async function record(block: Block, by: Id): Promise<void> {
  const { address } = sheets
  const recorded = await actions.recordTap({ kind: 'lose-block', ...block, by })
  if (recorded && revealed) unattributed.value = undefined
  else if (recorded && sheets.address === address) await sheets.closeSheet()
}
</script>

<template>
  <AppSheet
    :title="t('actions.block-lost')"
    :subtitle="
      unattributed
        ? undefined
        : hasThirdSide
          ? t('losses.credited', names.side(actor.side))
          : t('losses.subtitle')
    "
    :rule="state.rules.unitPoints ? 'unit-points' : 'ending'"
    :tall="!unattributed && !revealed?.length"
  >
    <template v-if="unattributed">
      <h3 class="display">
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
        />
      </div>
      <button type="button" class="link" @click="unattributed = undefined">
        {{ t('common.back') }}
      </button>
    </template>
    <table v-else :class="{ crowded: state.players.length > 2 }">
      <thead>
        <tr>
          <td />
          <th v-for="player in state.players" :key="player.id" scope="col" class="owner">
            <PlayerBadge :player="player" /><span class="small">{{ names.player(player.id) }}</span>
          </th>
        </tr>
      </thead>
      <tbody v-for="units in groupBy(listed, ({ domain }) => domain)" :key="units[0].domain">
        <tr>
          <th scope="rowgroup" :colspan="state.players.length + 1">
            <h3 class="heading">{{ t(`domains.${units[0].domain}`) }}</h3>
          </th>
        </tr>
        <tr v-for="{ id: unit } in units" :key="unit">
          <th scope="row">
            {{ unitText(unit) }}
            <span v-if="state.rules.unitPoints" class="small worth">{{
              t('score.points', { count: blockPoints(state.rules, unit, 'destroyed') })
            }}</span>
          </th>
          <td v-for="{ id: owner, colour } in state.players" :key="owner" :data-colour="colour">
            <button type="button" class="figure" @click="pick({ owner, unit })">
              <span class="unseen">{{
                t('losses.note', { player: names.player(owner), unit: unitText(unit) })
              }}</span>
              <span v-if="lost({ owner, unit })">{{ lost({ owner, unit }) }}</span>
              <Plus v-else :size="20" />
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <template v-if="revealed" #dock>
      <button type="button" class="button primary" @click="sheets.closeSheet">
        {{ t('common.done') }}
      </button>
    </template>
  </AppSheet>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

thead th {
  position: sticky;
  top: -2px;
  padding-bottom: 4px;
  background: var(--page);
  vertical-align: bottom;
}

th {
  padding: 0;
  font-size: 0.9375rem;
  font-weight: 600;
  text-align: start;
}

.owner {
  width: 76px;
  text-align: center;
}

.crowded .owner {
  width: clamp(48px, 3rem, 19vw);
}

.owner > * {
  margin: auto;
}

.owner .badge {
  font-size: min(1rem, 7vw);
}

.owner .small {
  display: block;
  font-size: min(0.75rem, 5vw);
}

.small {
  font-size: 0.75rem;
  font-weight: 400;
}

.worth {
  white-space: nowrap;
}

tbody tr + tr {
  border-top: 1px solid var(--line);
}

td {
  padding: 2px;
}

td button {
  display: grid;
  place-items: center;
  width: 100%;
  height: var(--target);
  border-radius: 10px;
  background: color-mix(in srgb, var(--tint) 15%, transparent);
  color: var(--tint);
}
</style>
