export const FIELDS = ['name', 'cost', 'models', 'wounds', 'hullPoints'] as const
export type Field = (typeof FIELDS)[number]

/** The place of each field in a row. */
export type Columns = Partial<Record<Field, number>>

const POINTS = '(points?|pts?|costs?|price|value|punkte|pkt|kosten|cout|puntos|coste|punti)'

/** For each field, the likeliest titles first. They meet a title with only its letters left. */
const TITLES: Record<Field, RegExp[]> = {
  name: [
    /^(unit|units|unitname|einheit|einheiten|unite|unidad|unita|datasheet)$/,
    /^(name|names|nom|nombre|nome|bezeichnung)$/,
    /^(squad|entry|item|selection|description|model)$/,
  ],
  cost: [
    new RegExp(`^(total${POINTS}{0,2}|${POINTS}total|gesamt${POINTS}?|summe)$`),
    new RegExp(`^(unit)?${POINTS}{1,2}$`),
  ],
  models: [
    /^((no|numberof|noof|num)?models|model(le|count|s?qty)|figur(e|es|en|ines)|modeles|minis|miniatur[ae]s)$/,
    /^(count|qty|quantity|number|no|size|unitsize|anzahl|nombre|model)$/,
  ],
  wounds: [/^(w|wounds?|health|lp|lebenspunkte|wunden|pv|pointsdevie|heridas)$/],
  hullPoints: [/^(hp|hull(points?|pts)?|rp|rumpfpunkte|pc|pointsdecoque)$/],
}

function lettersOf(title: string): string {
  const plain = title.normalize('NFD').toLowerCase()
  // "Cost (pts)" is a cost, and "Cost (each)" is not.
  const unbracketed = /each|per /.test(plain) ? plain : plain.replace(/[([].*[)\]]/, '')
  return unbracketed.replace(/[^a-z]/g, '')
}

export interface Header {
  columns: Columns
  /** A second column that could as well be the cost. */
  rivalCost?: number
}

/** Undefined unless the row names at least two fields, or the cost beside some other column. */
export function headerFrom(row: readonly string[]): Header | undefined {
  const titles = row.map(lettersOf)
  const columns: Columns = {}
  const matching = (pattern: RegExp): number[] =>
    titles.flatMap((title, index) =>
      // "130 pts" is a cost, not the title of one.
      pattern.test(title) &&
      !/^\W*\d/.test(row[index] ?? '') &&
      !Object.values(columns).includes(index)
        ? index
        : [],
    )
  for (const field of FIELDS) {
    const [first] = TITLES[field].flatMap(matching)
    if (first !== undefined) columns[field] = first
  }
  const [rivalCost] = matching(new RegExp(`^total$|${POINTS}`))
  const isHeader =
    Object.keys(columns).length >= 2 ||
    (columns.cost !== undefined && titles.filter(Boolean).length > 1)
  return isHeader && !row.some((cell) => /^[\d.,]+$/.test(cell))
    ? { columns, rivalCost }
    : undefined
}
