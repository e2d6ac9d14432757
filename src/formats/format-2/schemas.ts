import { ArmyListSchema, MissionSchema } from './army'
import { DataCodeSchema } from './data-code'
import { EntrySchema } from './entry'
import { EventSchema } from './events'
import { BackupFileSchema, GameDraftSchema, HouseRulesFileSchema } from './files'
import { TableRecordSchema } from './link-records'
import { HouseRulesSchema, PersonSchema, ScenarioSchema } from './saved-items'
import { GameSchema } from './setup'
import { TapSchema } from './tap'

// Format 2 is released, so nothing in this folder may change. It repeats the live schemas on purpose.
// Until there is a format 3, only the tests read it, to hold the live schemas to it.

export const FORMAT_2 = {
  game: GameSchema,
  entry: EntrySchema,
  tap: TapSchema,
  armies: ArmyListSchema,
  scenarios: ScenarioSchema,
  houseRules: HouseRulesSchema,
  missions: MissionSchema,
  people: PersonSchema,
  event: EventSchema,
  linkRecord: TableRecordSchema,
  dataCode: DataCodeSchema,
  setupDraft: GameDraftSchema,
  backupFile: BackupFileSchema,
  houseRulesFile: HouseRulesFileSchema,
}
