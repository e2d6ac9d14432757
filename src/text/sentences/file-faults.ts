import { MOST_THINGS } from '@/core/integrity/register'
import { MOST_BYTES, type FileFault } from '@/formats/files/envelope'
import { BOUNDS } from '@/formats/files/json-limits'
import { listText, t } from '../i18n'
import { shortened } from './names'

/** A name or a key in a file can be of any length. */
const MOST_QUOTED = 120

export function fileFaultText({ code, about = '', id, entry }: FileFault): string {
  const limits: Partial<Record<FileFault['code'], number>> = {
    ...BOUNDS,
    'too-many-things': MOST_THINGS,
  }
  const quoted = shortened(about.slice(0, 2 * MOST_QUOTED), MOST_QUOTED)
  return t(`fileFaults.${code}`, {
    about: quoted,
    id,
    where:
      entry === undefined
        ? t('fileFaults.in-item', { name: quoted })
        : t('fileFaults.in-entry', { name: quoted, number: entry + 1 }),
    limit: limits[code],
    megabytes: MOST_BYTES / 1e6,
  })
}

/** For a backup that holds games which import cannot bring back whole. */
export function flawedGamesText(names: readonly string[]): string {
  return t('backup.flawed', {
    names: listText(names.map((name) => shortened(name, 40))),
    count: names.length,
  })
}
