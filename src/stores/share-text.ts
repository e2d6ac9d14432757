import { t, unhyphenated } from '@/text/i18n'
import { useNotice } from './notice'
import { sendFile, textFile, wasCancelled } from './send-file'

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
  if (outcome === 'copied') useNotice().show(t('share.copied'))
  if (outcome === 'failed')
    await sendFile(textFile(title, text), 'download', () => useNotice().show(t('share.downloaded')))
}
