import type { Ledger } from '@/core/ledger/ledger'
import { csvOf, type Cell } from '@/formats/files/csv'
import { sendFile } from '@/stores/send-file'
import { fileTitle } from '@/text/file-names'
import { decimalMark } from '@/text/i18n'
import { csvRows } from '@/text/sentences/csv-rows'

export function sendCsv(name: string, rows: Cell[][]): Promise<void> {
  const csv = csvOf(rows, decimalMark())
  return sendFile(new File([csv], `${fileTitle(name)}.csv`, { type: 'text/csv' }), 'download')
}

export function exportCsv(name: string, ledger: Ledger): Promise<void> {
  return sendCsv(name, csvRows(ledger))
}
