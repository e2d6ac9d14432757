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

/** Resolves to false if the player thought better of it. Web Share refuses .json and takes .txt. */
export async function shareFile(name: string, text: string): Promise<boolean> {
  const file = new File([text], `${name.replace(/[\\/:*?"<>|]/g, '-')}.txt`, { type: 'text/plain' })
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
    download(new File([text], `${title}.txt`, { type: 'text/plain' }))
    useNotice().show(t('share.downloaded'))
  }
}
