<script setup lang="ts">
import * as v from 'valibot'
import { computed, type Component } from 'vue'
import { useRoute } from 'vue-router'
import { useGame } from '@/app/open-game'
import { useOverlays } from '@/app/overlays'
import { NumberTargetSchema } from '@/core/actions/set-number'
import { findById } from '@/core/model/lists'
import { LOSSES } from '@/core/model/vocabulary'
import { findUnit } from '@/core/readings/armies'
import { actingPlayer } from '@/core/readings/whose-go'
import AddArmySheet from '../battle/AddArmySheet.vue'
import AddUnitSheet from '../battle/AddUnitSheet.vue'
import EditUnitSheet from '../battle/EditUnitSheet.vue'
import FieldArmySheet from '../battle/FieldArmySheet.vue'
import GroupSheet from '../battle/GroupSheet.vue'
import LimitSheet from '../battle/LimitSheet.vue'
import QuickScoreSheet from '../battle/QuickScoreSheet.vue'
import StandingSheet from '../battle/StandingSheet.vue'
import UnitSheet from '../battle/UnitSheet.vue'
import BooksSheet from '../books/BooksSheet.vue'
import PlayedBySheet from '../books/PlayedBySheet.vue'
import RenamePlayerSheet from '../books/RenamePlayerSheet.vue'
import BuildSheet from '../buildings/BuildSheet.vue'
import RepairSheet from '../buildings/RepairSheet.vue'
import BuySheet from '../buy/BuySheet.vue'
import ByHandSheet from '../by-hand/ByHandSheet.vue'
import GiveTurnSheet from '../by-hand/GiveTurnSheet.vue'
import SetNumberSheet from '../by-hand/SetNumberSheet.vue'
import CapturePicker from '../capture/CapturePicker.vue'
import CaptureSheet from '../capture/CaptureSheet.vue'
import CollectSheet from '../collect/CollectSheet.vue'
import ChangeRulesSheet from '../house-rules/ChangeRulesSheet.vue'
import CorrectionSheet from '../log/CorrectionSheet.vue'
import BlockLostSheet from '../losses/BlockLostSheet.vue'
import CountBlocksSheet from '../losses/CountBlocksSheet.vue'
import AddPlaceSheet from '../places/AddPlaceSheet.vue'
import EditPlaceSheet from '../places/EditPlaceSheet.vue'
import PlaceSheet from '../places/PlaceSheet.vue'
import RaidPicker from '../raid/RaidPicker.vue'
import RaidSheet from '../raid/RaidSheet.vue'
import ResourceSheet from '../resource/ResourceSheet.vue'
import BonusSheet from '../score/BonusSheet.vue'
import FinishSheet from '../score/FinishSheet.vue'
import ArmySheet from '../setup/ArmySheet.vue'
import ChecklistSheet from '../setup/ChecklistSheet.vue'
import PhaseSheet from '../table/PhaseSheet.vue'

const route = useRoute()
const overlays = useOverlays()
const { scope, ledger, state } = useGame()

/** What a sheet can ask of the address. Each is undefined where the game has no such thing. */
const PROPS = {
  actor: () =>
    overlays.param('as')
      ? findById(state.value.players, overlays.param('as'))
      : actingPlayer(state.value),
  player: () => findById(state.value.players, overlays.param('player')),
  place: () => findById(state.value.places, overlays.param('place')),
  army: () =>
    findById(state.value.armies, overlays.param('army')) ??
    findUnit(state.value, overlays.param('unit'))?.army,
  unit: () => findUnit(state.value, overlays.param('unit'))?.unit,
  loss: () => LOSSES.find((loss) => loss === overlays.param('loss')),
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
  ['army', [ArmySheet, 'scope', 'rules']],
])

const open = computed(() => {
  const [component, ...wanted] = SHEETS.get(overlays.sheet) ?? []
  const props = wanted.map((name) => [name, PROPS[name]()] as const)
  if (!component || props.some(([, value]) => value === undefined)) return undefined
  // A new key is a new form. A look at the rules is not.
  const key = overlays.address + PROPS.actor()?.id
  return { component, props: Object.fromEntries(props), key }
})
</script>

<template>
  <component :is="open.component" v-if="open" :key="open.key" v-bind="open.props" />
</template>
