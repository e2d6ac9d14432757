import { shallowRef } from 'vue'
import type { OpenGroup, TextKey } from './keys'
import { ENGLISH_SHELL, loadMessages, PARTS, SOURCE_LANGUAGE } from './languages'
import { translatorFor, type Values } from './translator'

const SCREEN_PARTS = PARTS.indexOf('rest') + 1

const loaded = shallowRef({ ...translatorFor(SOURCE_LANGUAGE, ENGLISH_SHELL), parts: 1 })
let wanted = { locale: SOURCE_LANGUAGE, parts: 1 }
const formats = new Map<string, unknown>()

export function locale(): string {
  return loaded.value.locale
}

/** Intl's formats are slow to make and quick to use. */
export function formatFor<Format>(name: string, make: (locale: string) => Format): Format {
  const key = `${locale()} ${name}`
  if (!formats.has(key)) formats.set(key, make(locale()))
  return formats.get(key) as Format
}

export function numberText(value: number): string {
  return loaded.value.numberText(value)
}

/** A page's first format of each kind takes tens of milliseconds, which are better spent while a screen loads. */
export function prepareFormats(): void {
  numberText(0)
  listText([])
}

export function decimalMark(): string {
  return numberText(0.5).includes(',') ? ',' : '.'
}

/** A `count` among the values also chooses the plural form. */
export function t(key: TextKey, values?: Values): string {
  return loaded.value.translate(key, values)
}

/** Narrows a union of keys to those that have a text. */
export function hasText<Key extends string>(key: Key): key is Key & TextKey {
  return loaded.value.has(key)
}

function keyIn(group: OpenGroup, name: string): string {
  return group.replace('*', () => name)
}

/** The text for a name that comes from data: `textIn('units.*', unit.id)`. */
export function textIn(group: OpenGroup, name: string, values?: Values): string {
  return loaded.value.translate(keyIn(group, name), values)
}

/** For a group in which only some names have a text. */
export function optionalTextIn(
  group: OpenGroup,
  name: string,
  values?: Values,
): string | undefined {
  const key = keyIn(group, name)
  return loaded.value.has(key) ? loaded.value.translate(key, values) : undefined
}

/** Long words have soft hyphens, which text that leaves the app should not. */
export function unhyphenated(text: string): string {
  return text.replaceAll('\u00ad', '')
}

function isWanted(texts: typeof wanted): boolean {
  return texts.locale === wanted.locale && texts.parts === wanted.parts
}

async function load(change: Partial<typeof wanted>): Promise<void> {
  wanted = { ...wanted, ...change }
  // What is wanted may change again meanwhile.
  while (!isWanted(loaded.value)) {
    const next = wanted
    const messages = await loadMessages(next.locale.replace(/-.*/, ''), next.parts)
    if (isWanted(next))
      loaded.value = { ...translatorFor(next.locale, messages), parts: next.parts }
  }
}

export function setLocale(tag: string): Promise<void> {
  return load({ locale: tag })
}

/** The texts of every screen. Home ships with its own only. A screen never waits for the reference's. */
export async function loadScreenMessages(): Promise<void> {
  if (loaded.value.parts < SCREEN_PARTS) await load({ parts: Math.max(wanted.parts, SCREEN_PARTS) })
}

/** With the reference's too. If those fail to load, no other screen waits for them. */
export function loadAllMessages(): Promise<void> {
  return load({ parts: PARTS.length }).catch((error: unknown) => {
    wanted = { ...wanted, parts: SCREEN_PARTS }
    throw error
  })
}

export function listText(
  items: readonly string[],
  type: Intl.ListFormatType = 'conjunction',
): string {
  return formatFor(`list ${type}`, (tag) => new Intl.ListFormat(tag, { type })).format(items)
}
