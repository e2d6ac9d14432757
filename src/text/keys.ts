import type blocks from '../../locales/en/blocks.json'
import type buy from '../../locales/en/buy.json'
import type common from '../../locales/en/common.json'
import type events from '../../locales/en/events.json'
import type home from '../../locales/en/home.json'
import type link from '../../locales/en/link.json'
import type log from '../../locales/en/log.json'
import type odds from '../../locales/en/odds.json'
import type places from '../../locales/en/places.json'
import type reference from '../../locales/en/reference.json'
import type score from '../../locales/en/score.json'
import type settings from '../../locales/en/settings.json'
import type setup from '../../locales/en/setup.json'
import type turn from '../../locales/en/turn.json'
import type unitPoints from '../../locales/en/unit-points.json'

type English = typeof blocks &
  typeof buy &
  typeof common &
  typeof events &
  typeof home &
  typeof link &
  typeof log &
  typeof odds &
  typeof places &
  typeof reference &
  typeof score &
  typeof settings &
  typeof setup &
  typeof turn &
  typeof unitPoints

type Paths<Group> = {
  [Name in keyof Group & string]: Group[Name] extends string
    ? Name
    : `${Name}.${Paths<Group[Name]>}`
}[keyof Group & string]

/** The path of a text in locales/en/, such as `buy.title`. */
export type TextKey = Paths<English>

/**
 * The groups of texts that are named by data of which the types know nothing, such as the id of a
 * unit. The name stands in place of the star. A test compares each group with its data.
 */
export const OPEN_GROUPS = [
  'buildings.*',
  'cards.*',
  'countedUnits.*',
  'grants.*',
  'house.hints.*',
  'house.labels.*',
  'house.numbers.*',
  'house.of.*',
  'house.options.*',
  'names.*',
  'neutrality.*',
  'objectives.*.ask',
  'objectives.*.title',
  'reference.declares-*',
  'rulesets.*',
  'shortUnits.*',
  'targets.*',
  'technologies.*',
  'units.*',
] as const
export type OpenGroup = (typeof OPEN_GROUPS)[number]
