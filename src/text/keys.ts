import type english from '../../locales/en.json'

type Paths<Group> = {
  [Name in keyof Group & string]: Group[Name] extends string
    ? Name
    : `${Name}.${Paths<Group[Name]>}`
}[keyof Group & string]

/** The path of a text in locales/en.json, such as `buy.title`. */
export type TextKey = Paths<typeof english>

/**
 * The groups of texts that are named by data of which the types know nothing, such as the id of a
 * unit. The name stands in place of the star. A test compares each group with its data.
 */
export const OPEN_GROUPS = [
  'cards.*',
  'house.hints.*',
  'house.labels.*',
  'house.numbers.*',
  'house.of.*',
  'house.options.*',
  'initials.*',
  'names.*',
  'neutrality.*',
  'objectives.*.ask',
  'objectives.*.title',
  'reference.declares-*',
  'units.*',
] as const
export type OpenGroup = (typeof OPEN_GROUPS)[number]
