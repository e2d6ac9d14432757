import { fileTitle } from '@/app/file-names'
import { decimalMark } from '@/app/i18n'
import { sendFile } from '@/app/share'
import { ledgerRows } from '@/app/words/ledger-rows'
import type { Ledger } from '@/core/ledger/ledger'
import { csvOf } from '@/files/csv'

export function exportLedger(name: string, ledger: Ledger): Promise<void> {
  const csv = csvOf(ledgerRows(ledger), decimalMark())
  return sendFile(new File([csv], `${fileTitle(name)}.csv`, { type: 'text/csv' }), 'download')
}
