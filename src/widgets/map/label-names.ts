/** The board's names are English in every language. */
const SHORT_FORMS: [RegExp, string][] = [
  [/^(Aleutian|Caroline|Gilbert|Marshall|Solomon) Islands$/, '$1s'],
  [/^Hawaiian Islands$/, 'Hawaii'],
  [/ Islands?$/, ' Is.'],
  [/^Greater Southern /, 'Gr. S. '],
  [/^Northwest /, 'NW '],
  [/^Southeast /, 'SE '],
  [/^(N)orthern |^(S)outhern |^(E)astern |^(W)estern /, '$1$2$3$4. '],
  [/^French (?=Madagascar)|^Union of /, ''],
  [/^(Fr|Br|It|Port)(ench|itish|alian|uguese) /, '$1. '],
  [/^New Brunswick /, 'N.B. '],
  [/^(Newf|Switz)(oundland|erland)/, '$1.'],
  [/Saskatchewan/, 'Sask.'],
  [/(?<=Tanganyika) Territory| S\.S\.R\.| Marshes/, ''],
]

export function shortName(name: string): string {
  return SHORT_FORMS.reduce((text, [long, short]) => text.replace(long, short), name)
}

/** In ems of the display type, near enough to keep labels apart without measuring each. */
export function textWidth(text: string): number {
  const narrow = text.match(/[iIjlrtf. -]/g)?.length ?? 0
  const wide = text.match(/[mwMW]/g)?.length ?? 0
  return text.length * 0.44 - narrow * 0.19 + wide * 0.2
}

/** Breaks after a word or a hyphen. Undefined if one word is wider than `ems`, or it takes four lines. */
export function wrapped(name: string, ems: number): string[] | undefined {
  const lines: string[] = []
  for (const word of name.match(/[^ -]+[ -]?/g) ?? []) {
    const joined = `${lines.at(-1)}${word}`
    if (lines.length > 0 && textWidth(joined.trim()) <= ems) lines[lines.length - 1] = joined
    else lines.push(word)
  }
  const trimmed = lines.map((line) => line.trim())
  return lines.length < 4 && trimmed.every((line) => textWidth(line) <= ems) ? trimmed : undefined
}
