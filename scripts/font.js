// Writes the display type with all of its Latin characters, but without its hints and the
// features that the app never asks for, which are two fifths of its size.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
// @ts-expect-error It has no types, and those on DefinitelyTyped lack its newer options.
import subsetFont from 'subset-font'
import { ROOT } from './lib/run.js'

const SOURCE =
  'node_modules/@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2'
const OUTPUT = 'src/ui/styles/barlow-condensed-600.woff2'

/** Those that a browser applies unasked, and tabular figures. */
const FEATURES = ['ccmp', 'kern', 'liga', 'locl', 'mark', 'mkmk', 'tnum']

const font = await subsetFont(readFileSync(join(ROOT, SOURCE)), undefined, {
  keepAllGlyphs: true,
  keepFeatures: FEATURES,
  noHinting: true,
})
writeFileSync(join(ROOT, OUTPUT), font)
console.log(`Wrote ${OUTPUT}: ${font.length} bytes.`)
