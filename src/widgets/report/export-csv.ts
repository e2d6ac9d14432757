import type { Ledger } from '@/core/ledger/ledger'
import { csvOf } from '@/formats/files/csv'
import { sendFile } from '@/stores/send-file'
import { fileTitle } from '@/text/file-names'
import { decimalMark } from '@/text/i18n'
import { csvRows } from '@/text/sentences/csv-rows'

export function exportCsv(name: string, ledger: Ledger): Promise<void> {
  const csv = csvOf(csvRows(ledger), decimalMark())
  return sendFile(new File([csv], `${fileTitle(name)}.csv`, { type: 'text/csv' }), 'download')
}
