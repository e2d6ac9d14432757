import * as v from 'valibot'
import { LIMITS } from './limits'
import { IdSchema, LabelSchema, whole } from './values'

/** A side can earn it `most` times. With 1 it is a tick box, and with more a counter. */
const MissionBonusSchema = v.object({
  label: LabelSchema,
  points: whole(-LIMITS.amount, LIMITS.amount),
  most: whole(1, LIMITS.count),
})
export type MissionBonus = v.InferOutput<typeof MissionBonusSchema>

export const MissionSchema = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.gameNameLength)),
  limit: whole(1, LIMITS.score),
  bonuses: v.pipe(v.array(MissionBonusSchema), v.maxLength(LIMITS.missionBonuses)),
})
export type Mission = v.InferOutput<typeof MissionSchema>

/** Which table of which event a battle is. The entrants are in the order of its players. */
export const FixtureSchema = v.object({
  event: IdSchema,
  eventName: MissionSchema.entries.name,
  round: whole(1, LIMITS.count),
  entrants: v.tuple([IdSchema, IdSchema]),
})
export type Fixture = v.InferOutput<typeof FixtureSchema>
