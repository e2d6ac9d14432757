import { MOST_BYTES, type FileFault } from '@/files/envelope'
import { t } from '../i18n'

export function fileFaultText({ code, about }: FileFault): string {
  return t(`fileFaults.${code}`, { about, megabytes: MOST_BYTES / 1e6 })
}
