import { ArmyListSchema } from './army'
import { EntrySchema } from './entry'
import { BackupFileSchema, HouseRulesFileSchema } from './files'
import { GameDraftSchema, GameSchema } from './game'
import { HouseRulesSchema, ScenarioSchema } from './saved-items'
import { TapSchema } from './tap'

// Format 1 is released, so nothing in this folder may change. It repeats the live schemas on purpose:
// they move on, and these go on saying what is stored on players' phones.

export const FORMAT_1 = {
  game: GameSchema,
  entry: EntrySchema,
  tap: TapSchema,
  armies: ArmyListSchema,
  scenarios: ScenarioSchema,
  houseRules: HouseRulesSchema,
  setupDraft: GameDraftSchema,
  backupFile: BackupFileSchema,
  houseRulesFile: HouseRulesFileSchema,
}
