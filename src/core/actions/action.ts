import * as v from 'valibot'
import { AgreeLimitSchema, FieldArmySchema, RemoveArmySchema } from './armies'
import { AddBonusSchema, RemoveBonusSchema } from './bonus'
import { BuildSchema, UpgradeSchema } from './build'
import { BuySchema } from './buy'
import { CaptureSchema } from './capture'
import { CaptureSeveralSchema } from './capture-several'
import { ChangeRulesSchema } from './change-rules'
import { AddPlaceSchema, EditPlaceSchema } from './edit-place'
import { GiveTurnSchema, RenamePlayerSchema, SeatPlayerSchema } from './edit-player'
import { AddUnitSchema, EditUnitSchema, RemoveUnitSchema } from './edit-unit'
import { EndTurnSchema } from './end-turn'
import { FinishSchema, ReopenSchema } from './finish'
import { AnswerGrantSchema } from './grant'
import { SettleInitiativeSchema } from './initiative'
import { CountBlocksSchema, LoseBlockSchema } from './losses'
import { CountLossesSchema, MarkUnitSchema, QuickScoreSchema } from './mark-unit'
import { MoveOrderSchema } from './move-order'
import { RaidSchema } from './raid'
import {
  AbandonVehicleSchema,
  CombineSquadsSchema,
  DeclareSquadronSchema,
  JoinSquadronSchema,
  SeparateUnitSchema,
  SplitSquadSchema,
} from './regroup'
import { RepairSchema } from './repair'
import { ResearchActionSchema } from './research'
import { ConvertResourceSchema, DeliverResourceSchema } from './resource'
import { SetNumberSchema } from './set-number'
import { SetWarsSchema } from './set-wars'
import { MarkSupplySchema } from './supply'

/** What a player meant. Only a move that belongs to a player's own turn has an `actor`. */
export const ActionSchema = v.variant('kind', [
  BuySchema,
  MoveOrderSchema,
  BuildSchema,
  UpgradeSchema,
  ResearchActionSchema,
  AnswerGrantSchema,
  SetWarsSchema,
  RepairSchema,
  RaidSchema,
  CaptureSchema,
  CaptureSeveralSchema,
  DeliverResourceSchema,
  ConvertResourceSchema,
  EndTurnSchema,
  SettleInitiativeSchema,
  MarkSupplySchema,
  ChangeRulesSchema,
  LoseBlockSchema,
  CountBlocksSchema,
  FieldArmySchema,
  RemoveArmySchema,
  AgreeLimitSchema,
  AddUnitSchema,
  EditUnitSchema,
  RemoveUnitSchema,
  MarkUnitSchema,
  CountLossesSchema,
  QuickScoreSchema,
  CombineSquadsSchema,
  SplitSquadSchema,
  JoinSquadronSchema,
  DeclareSquadronSchema,
  AbandonVehicleSchema,
  SeparateUnitSchema,
  AddBonusSchema,
  RemoveBonusSchema,
  SetNumberSchema,
  RenamePlayerSchema,
  SeatPlayerSchema,
  GiveTurnSchema,
  AddPlaceSchema,
  EditPlaceSchema,
  FinishSchema,
  ReopenSchema,
])
export type Action = v.InferOutput<typeof ActionSchema>

export function noteOf(action: Action): string | undefined {
  return 'note' in action ? action.note : undefined
}
