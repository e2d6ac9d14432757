import { change, db } from './database'

// Half-filled forms. They are outside the ledger and outside undo.

export async function readDrafts(scope: string): Promise<Map<string, unknown>> {
  const rows = await db.drafts.where({ scope }).toArray()
  return new Map(rows.map(({ key, value }) => [key, value]))
}

export async function writeDraft(scope: string, key: string, value: unknown): Promise<void> {
  await change(async () => {
    if (value === undefined) await db.drafts.delete([scope, key])
    else await db.drafts.put({ scope, key, value })
  })
}
