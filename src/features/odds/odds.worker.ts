import type { UnitType } from '@/core/model/ruleset'
import type { Battle } from '@/core/odds/battle'
import { battleOdds } from '@/core/odds/battle-odds'

addEventListener('message', ({ data }: MessageEvent<[UnitType[], Battle]>) => {
  postMessage(battleOdds(...data))
})
