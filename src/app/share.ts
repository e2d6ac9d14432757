import { t } from './i18n'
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
  return new File([text], `${name.replace(/[\\/:*?"<>|]/g, '-')}.txt`, { type: 'text/plain' })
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

/** By the share sheet, or else the clipboard, or else as a file: plain HTTP has neither. */
export async function shareText(title: string, text: string): Promise<void> {
  try {
    return await navigator.share({ title, text })
  } catch (error) {
    if (wasCancelled(error)) return
  }
  try {
    await navigator.clipboard.writeText(text)
    useNotice().show(t('share.copied'))
  } catch {
    download(textFile(title, text))
    useNotice().show(t('share.downloaded'))
  }
}
