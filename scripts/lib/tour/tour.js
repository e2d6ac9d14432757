import { battle } from './battle.js'
import { campaign } from './campaign.js'
import { club } from './club.js'
import { global1940 } from './global-1940.js'
import { linking } from './linking.js'
import { mending } from './mending.js'
import { odds } from './odds.js'
import { printed1940 } from './printed-1940.js'
import { samples } from './samples.js'
import { victory } from './victory.js'

/** Between them they pass every screen and sheet, stopping at each. Each starts on an empty Home. */
export const LEGS = {
  campaign,
  global: global1940,
  printed: printed1940,
  victory,
  battle,
  odds,
  mending,
  linking,
  club,
  samples,
}
