import { iosPlace } from '@/platform/ios'
import { fileTitle } from '@/text/file-names'
import { t } from '@/text/i18n'
import { useNotice } from './notice'

export type Delivery = 'share' | 'download'

/** Web Share refuses .json and takes .txt. A long title is cut, and the suffix never is. */
export function textFile(title: string, text: string, suffix = ''): File {
  return new File([text], `${fileTitle(title)}${suffix}.txt`, { type: 'text/plain' })
}

/** In an app on the iOS Home Screen, a link to a file does nothing. */
export function canDownload(): boolean {
  return iosPlace() !== 'home-screen'
}

function download(file: File): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = file.name
  link.click()
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

function isNamed(error: unknown, name: string): boolean {
  return error instanceof DOMException && error.name === name
}

export const wasCancelled = (error: unknown): boolean => isNamed(error, 'AbortError')

async function share(file: File): Promise<'sent' | 'cancelled' | 'needs-tap' | 'failed'> {
  try {
    await navigator.share({ files: [file] })
    return 'sent'
  } catch (error) {
    if (wasCancelled(error)) return 'cancelled'
    return isNamed(error, 'NotAllowedError') ? 'needs-tap' : 'failed'
  }
}

/** The tap that asked for a file no longer opens the share sheet if the file was slow to make. */
async function shareOrExplain(file: File, onSent?: () => unknown, isRetry = false): Promise<void> {
  const outcome = await share(file)
  if (outcome === 'sent') await onSent?.()
  else if (outcome === 'needs-tap' && !isRetry)
    useNotice().show(t('share.ready'), {
      label: t('share.now'),
      run: () => shareOrExplain(file, onSent, true),
    })
  else if (outcome !== 'cancelled') useNotice().show(t('share.failed'))
}

/** The one way out for a file. `onSent` runs only if it may have left the app. */
export async function sendFile(
  file: File,
  delivery: Delivery,
  onSent?: () => unknown,
): Promise<void> {
  if (canDownload()) {
    const outcome = delivery === 'share' ? await share(file) : undefined
    if (outcome === 'cancelled') return
    if (outcome !== 'sent') download(file)
    await onSent?.()
  } else if ('share' in navigator) await shareOrExplain(file, onSent)
  else {
    // Plain HTTP has no share sheet, which leaves nothing better to try.
    download(file)
    useNotice().show(t('share.unsure'))
  }
}

export function shareFile(file: File): Promise<void> {
  return sendFile(file, 'share')
}
