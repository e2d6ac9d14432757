import * as v from 'valibot'
import { ArmyListSchema, MissionSchema } from './army'
import { BriefingSchema, ReportSchema } from './events'

export const DataCodeSchema = v.variant('kind', [
  v.object({ kind: v.literal('army'), army: ArmyListSchema }),
  v.object({ kind: v.literal('mission'), mission: MissionSchema }),
  v.object({ kind: v.literal('briefing'), briefing: BriefingSchema }),
  v.object({ kind: v.literal('report'), report: ReportSchema }),
])
