import { decimalMark } from '@/app/i18n'
import { download, fileName } from '@/app/share'
import { ledgerRows } from '@/app/words/ledger-rows'
import type { Ledger } from '@/core/ledger/ledger'
import { csvOf } from '@/files/csv'

export function exportLedger(name: string, ledger: Ledger): void {
  const csv = csvOf(ledgerRows(ledger), decimalMark())
  download(new File([csv], fileName(name, 'csv'), { type: 'text/csv' }))
}
