import * as v from 'valibot'
import type { VNode } from 'vue'
import { NumberTargetSchema } from '@/core/actions/set-number'
import { findById } from '@/core/model/lists'
import { powerOf, treasuriesOf } from '@/core/model/powers'
import type { Place, Player } from '@/core/model/state'
import { LOSSES } from '@/core/model/vocabulary'
import { findUnit } from '@/core/queries/armies'
import { firstBuyer } from '@/core/queries/buyers'
import { actingPlayer } from '@/core/queries/whose-go'
import BlockLostSheet from '@/features/blocks/BlockLostSheet.vue'
import CountBlocksSheet from '@/features/blocks/CountBlocksSheet.vue'
import ResearchSheet from '@/features/research/ResearchSheet.vue'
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
import MoreSheet from '@/features/turn/MoreSheet.vue'
import PhaseSheet from '@/features/turn/PhaseSheet.vue'
import PlayedBySheet from '@/features/turn/PlayedBySheet.vue'
import RenamePlayerSheet from '@/features/turn/RenamePlayerSheet.vue'
import ResourceSheet from '@/features/turn/ResourceSheet.vue'
import SetNumberSheet from '@/features/turn/SetNumberSheet.vue'
import WarsSheet from '@/features/turn/WarsSheet.vue'
import AddArmySheet from '@/features/unit-points/AddArmySheet.vue'
import AddUnitSheet from '@/features/unit-points/AddUnitSheet.vue'
import EditUnitSheet from '@/features/unit-points/EditUnitSheet.vue'
import FieldArmySheet from '@/features/unit-points/FieldArmySheet.vue'
import GroupUnitsSheet from '@/features/unit-points/GroupUnitsSheet.vue'
import PointLimitSheet from '@/features/unit-points/PointLimitSheet.vue'
import QuickScoreSheet from '@/features/unit-points/QuickScoreSheet.vue'
import ScoreBreakdownSheet from '@/features/unit-points/ScoreBreakdownSheet.vue'
import UnitSheet from '@/features/unit-points/UnitSheet.vue'
import type { GameInView } from '@/stores/game-in-view'
import { lazySheet } from '@/stores/lazy-loading'
import type { GAME_SHEET_NAMES } from '@/stores/sheet-names'
import { useSheets } from '@/stores/sheets'
import { sheet, type SheetList } from '@/widgets/sheets/sheet-host'

const LinkSheet = lazySheet(() => import('@/features/link/LinkSheet.vue'))

/** For sheets that are drawn only if `find` finds what they are about. */
function given<Found>(
  find: () => Found | undefined,
): (draw: (found: Found) => VNode) => () => VNode | undefined {
  return (draw) => () => {
    const found = find()
    return found === undefined ? undefined : draw(found)
  }
}

/** Every sheet of a game. Each looks up what its address names, in the game as it stands now. */
export function gameSheets({
  scope,
  ledger,
  state,
}: GameInView): SheetList<typeof GAME_SHEET_NAMES> {
  const sheets = useSheets()

  const named = (): Player | undefined => findById(treasuriesOf(state.value), sheets.param('as'))
  const actor = (): Player | undefined => {
    const found = sheets.param('as') ? named() : actingPlayer(state.value)
    return found && powerOf(state.value, found)
  }
  const place = (): Place | undefined => findById(state.value.places, sheets.param('place'))

  /** If the turn passes while the sheet is open, the next player gets a new form. */
  const forActor = given(() => {
    const found = actor()
    return found && { actor: found, key: found.id }
  })
  /** Only buying is done by one economy, and not by its whole power. */
  const forBuyer = given(() => {
    const power = actor()
    const found = named() ?? (power && firstBuyer(state.value, power))
    return found && { actor: found, key: found.id }
  })
  const forActorAt = given(() => {
    const [who, where] = [actor(), place()]
    return who && where && { actor: who, place: where, key: who.id }
  })
  const forPlace = given(place)
  const forPlayer = given(() => findById(state.value.players, sheets.param('player')))
  const forArmy = given(() => findById(state.value.armies, sheets.param('army')))
  const forUnit = given(() => findUnit(state.value, sheets.param('unit')))
  const forLoss = given(() => LOSSES.find((loss) => loss === sheets.param('loss')))
  const forNumber = given(() => {
    const parsed = v.safeParse(NumberTargetSchema, sheets.query)
    return parsed.success ? parsed.output : undefined
  })

  return {
    buy: forBuyer((props) => sheet(BuySheet, props)),
    collect: forActor((props) => sheet(CollectSheet, props)),
    capture: forActor((props) => sheet(CapturePicker, props)),
    'capture-place': forActorAt((props) => sheet(CaptureSheet, props)),
    raid: forActor((props) => sheet(RaidPicker, props)),
    'raid-place': forActorAt((props) => sheet(RaidSheet, props)),
    build: forActor((props) => sheet(BuildSheet, props)),
    repair: forActor((props) => sheet(RepairSheet, props)),
    research: forActor((props) => sheet(ResearchSheet, props)),
    wars: forActor((props) => sheet(WarsSheet, props)),
    resource: forActor((props) => sheet(ResourceSheet, props)),
    'block-lost': forActor((props) => sheet(BlockLostSheet, props)),
    count: forLoss((loss) => sheet(CountBlocksSheet, { loss })),
    'add-army': forPlayer((player) => sheet(AddArmySheet, { player })),
    'review-army': forPlayer((player) => sheet(FieldArmySheet, { player })),
    'add-unit': forArmy((army) => sheet(AddUnitSheet, { army })),
    unit: forUnit(({ army, unit }) => sheet(UnitSheet, { army, unit })),
    'edit-unit': forUnit(({ unit }) => sheet(EditUnitSheet, { unit })),
    combine: forUnit(({ army, unit }) => sheet(GroupUnitsSheet, { army, unit, job: 'combine' })),
    squadron: forUnit(({ army, unit }) => sheet(GroupUnitsSheet, { army, unit, job: 'squadron' })),
    'quick-score': forPlayer((player) => sheet(QuickScoreSheet, { player })),
    limit: () => sheet(PointLimitSheet, {}),
    standing: () => sheet(ScoreBreakdownSheet, {}),
    phase: () => sheet(PhaseSheet, {}),
    checklist: () =>
      sheet(ChecklistSheet, { scope, rules: state.value.rules, setup: ledger.value.game.setup }),
    'house-rules': () => sheet(ChangeRulesSheet, {}),
    correction: () => sheet(CorrectionSheet, {}),
    bonus: () => sheet(BonusSheet, {}),
    finish: () => sheet(FinishSheet, {}),
    books: forPlayer((player) => sheet(BooksSheet, { player })),
    'rename-player': forPlayer((player) => sheet(RenamePlayerSheet, { player })),
    'played-by': forPlayer((player) => sheet(PlayedBySheet, { player })),
    more: () => sheet(MoreSheet, {}),
    'by-hand': () => sheet(ByHandSheet, {}),
    'set-number': forNumber((target) => sheet(SetNumberSheet, { target })),
    'give-turn': () => sheet(GiveTurnSheet, {}),
    place: forActorAt((props) => sheet(PlaceSheet, props)),
    'add-place': () => sheet(AddPlaceSheet, {}),
    'edit-place': forPlace((place) => sheet(EditPlaceSheet, { place })),
    link: () => sheet(LinkSheet, {}),
    army: () => sheet(StartingArmySheet, { scope, rules: state.value.rules }),
  }
}
