<script setup lang="ts">
import * as v from 'valibot'
import { computed, type Component } from 'vue'
import { useRoute } from 'vue-router'
import { NumberTargetSchema } from '@/core/actions/set-number'
import { findById } from '@/core/model/lists'
import { LOSSES } from '@/core/model/vocabulary'
import { findUnit } from '@/core/queries/armies'
import { actingPlayer } from '@/core/queries/whose-go'
import BlockLostSheet from '@/features/blocks/BlockLostSheet.vue'
import CountBlocksSheet from '@/features/blocks/CountBlocksSheet.vue'
import BuySheet from '@/features/buy/BuySheet.vue'
import CorrectionSheet from '@/features/log/CorrectionSheet.vue'
import AddPlaceSheet from '@/features/places/AddPlaceSheet.vue'
import BuildSheet from '@/features/places/BuildSheet.vue'
import CapturePicker from '@/features/places/CapturePicker.vue'
import CaptureSheet from '@/features/places/CaptureSheet.vue'
import EditPlaceSheet from '@/features/places/EditPlaceSheet.vue'
import PlaceSheet from '@/features/places/PlaceSheet.vue'
import RaidPicker from '@/features/places/RaidPicker.vue'
import RaidSheet from '@/features/places/RaidSheet.vue'
import RepairSheet from '@/features/places/RepairSheet.vue'
import BonusSheet from '@/features/score/BonusSheet.vue'
import FinishSheet from '@/features/score/FinishSheet.vue'
import ChangeRulesSheet from '@/features/setup/ChangeRulesSheet.vue'
import ChecklistSheet from '@/features/setup/ChecklistSheet.vue'
import StartingArmySheet from '@/features/setup/StartingArmySheet.vue'
import BooksSheet from '@/features/turn/BooksSheet.vue'
import ByHandSheet from '@/features/turn/ByHandSheet.vue'
import CollectSheet from '@/features/turn/CollectSheet.vue'
import GiveTurnSheet from '@/features/turn/GiveTurnSheet.vue'
import PhaseSheet from '@/features/turn/PhaseSheet.vue'
import PlayedBySheet from '@/features/turn/PlayedBySheet.vue'
import RenamePlayerSheet from '@/features/turn/RenamePlayerSheet.vue'
import ResourceSheet from '@/features/turn/ResourceSheet.vue'
import SetNumberSheet from '@/features/turn/SetNumberSheet.vue'
import AddArmySheet from '@/features/unit-points/AddArmySheet.vue'
import AddUnitSheet from '@/features/unit-points/AddUnitSheet.vue'
import EditUnitSheet from '@/features/unit-points/EditUnitSheet.vue'
import FieldArmySheet from '@/features/unit-points/FieldArmySheet.vue'
import GroupSheet from '@/features/unit-points/GroupSheet.vue'
import LimitSheet from '@/features/unit-points/LimitSheet.vue'
import QuickScoreSheet from '@/features/unit-points/QuickScoreSheet.vue'
import StandingSheet from '@/features/unit-points/StandingSheet.vue'
import UnitSheet from '@/features/unit-points/UnitSheet.vue'
import { useGame } from '@/stores/game-in-view'
import { useSheets } from '@/stores/sheets'

const route = useRoute()
const sheets = useSheets()
const { scope, ledger, state } = useGame()

/** What a sheet can ask of the address. Each is undefined where the game has no such thing. */
const PROPS = {
  actor: () =>
    sheets.param('as')
      ? findById(state.value.players, sheets.param('as'))
      : actingPlayer(state.value),
  player: () => findById(state.value.players, sheets.param('player')),
  place: () => findById(state.value.places, sheets.param('place')),
  army: () =>
    findById(state.value.armies, sheets.param('army')) ??
    findUnit(state.value, sheets.param('unit'))?.army,
  unit: () => findUnit(state.value, sheets.param('unit'))?.unit,
  loss: () => LOSSES.find((loss) => loss === sheets.param('loss')),
  target: () =>
    v.is(NumberTargetSchema, route.query) ? v.parse(NumberTargetSchema, route.query) : undefined,
  setup: () => ledger.value.game.setup,
  scope: () => scope,
  rules: () => state.value.rules,
} satisfies Record<string, () => unknown>

const SHEETS = new Map<string | undefined, [Component, ...(keyof typeof PROPS)[]]>([
  ['buy', [BuySheet, 'actor']],
  ['collect', [CollectSheet, 'actor']],
  ['capture', [CapturePicker, 'actor']],
  ['capture-place', [CaptureSheet, 'actor', 'place']],
  ['raid', [RaidPicker, 'actor']],
  ['raid-place', [RaidSheet, 'actor', 'place']],
  ['build', [BuildSheet, 'actor']],
  ['repair', [RepairSheet, 'actor']],
  ['resource', [ResourceSheet, 'actor']],
  ['block-lost', [BlockLostSheet, 'actor']],
  ['count', [CountBlocksSheet, 'loss']],
  ['add-army', [AddArmySheet, 'player']],
  ['review-army', [FieldArmySheet, 'player']],
  ['add-unit', [AddUnitSheet, 'army']],
  ['unit', [UnitSheet, 'army', 'unit']],
  ['edit-unit', [EditUnitSheet, 'unit']],
  ['combine', [GroupSheet, 'army', 'unit']],
  ['squadron', [GroupSheet, 'army', 'unit']],
  ['quick-score', [QuickScoreSheet, 'player']],
  ['limit', [LimitSheet]],
  ['standing', [StandingSheet]],
  ['phase', [PhaseSheet]],
  ['checklist', [ChecklistSheet, 'scope', 'rules', 'setup']],
  ['house-rules', [ChangeRulesSheet]],
  ['correction', [CorrectionSheet]],
  ['bonus', [BonusSheet]],
  ['finish', [FinishSheet]],
  ['books', [BooksSheet, 'player']],
  ['rename-player', [RenamePlayerSheet, 'player']],
  ['played-by', [PlayedBySheet, 'player']],
  ['by-hand', [ByHandSheet]],
  ['set-number', [SetNumberSheet, 'target']],
  ['give-turn', [GiveTurnSheet]],
  ['place', [PlaceSheet, 'actor', 'place']],
  ['add-place', [AddPlaceSheet]],
  ['edit-place', [EditPlaceSheet, 'place']],
  ['army', [StartingArmySheet, 'scope', 'rules']],
])

const open = computed(() => {
  const [component, ...wanted] = SHEETS.get(sheets.sheet) ?? []
  const props = wanted.map((name) => [name, PROPS[name]()] as const)
  if (!component || props.some(([, value]) => value === undefined)) return undefined
  // A new key is a new form. A look at the rules is not.
  const key = sheets.address + PROPS.actor()?.id
  return { component, props: Object.fromEntries(props), key }
})
</script>

<template>
  <component :is="open.component" v-if="open" :key="open.key" v-bind="open.props" />
</template>
