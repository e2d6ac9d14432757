import { t, unhyphenated } from './i18n'
import { useNotice } from './notice'

export function download(file: File): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = file.name
  link.click()
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError'
}

/** Web Share refuses .json and takes .txt. */
export function textFile(name: string, text: string): File {
  return new File([text], fileName(name, 'txt'), { type: 'text/plain' })
}

export function fileName(name: string, ending: string): string {
  return `${unhyphenated(name)
    .replace(/\s*: /g, ' - ')
    .replace(/[\\/:*?"<>|]/g, '-')}.${ending}`
}

/** Falls back on a download. Resolves to false if the player thought better of it. */
export async function shareFile(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] })
  } catch (error) {
    if (wasCancelled(error)) return false
    download(file)
  }
  return true
}

/** By the share sheet, or else the clipboard. Plain HTTP has neither. */
async function passOn(data: ShareData): Promise<'shared' | 'copied' | 'failed'> {
  try {
    await navigator.share(data)
    return 'shared'
  } catch (error) {
    if (wasCancelled(error)) return 'shared'
  }
  try {
    await navigator.clipboard.writeText(data.url ?? data.text ?? '')
    return 'copied'
  } catch {
    return 'failed'
  }
}

/** Resolves to true if it went to the clipboard, which the player has to be told. */
export async function shareLink(title: string, url: string): Promise<boolean> {
  return (await passOn({ title: unhyphenated(title), url })) === 'copied'
}

/** Falls back on a file. */
export async function shareText(title: string, words: string): Promise<void> {
  const text = unhyphenated(words)
  const outcome = await passOn({ title, text })
  if (outcome === 'failed') download(textFile(title, text))
  if (outcome !== 'shared')
    useNotice().show(t(outcome === 'copied' ? 'share.copied' : 'share.downloaded'))
}
