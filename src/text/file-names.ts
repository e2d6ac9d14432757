import { unhyphenated } from './i18n'

/** File systems take 255 bytes, and a date, an ending and a "(2)" may follow. */
const MOST_BYTES = 160

/** What a file system takes of a title, which may have come in someone else's file. */
export function fileTitle(title: string): string {
  const plain = unhyphenated(title)
    .replace(/\s*: /g, ' - ')
    .replace(/[\\/:*?"<>|]/g, '-')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')
    // A dot at the start would hide the file.
    .replace(/^[.\s]+/, '')
  const { read } = new TextEncoder().encodeInto(plain, new Uint8Array(MOST_BYTES))
  return plain.slice(0, read) || '-'
}
