/** Code that the app never runs or reads, but that the bundler cannot tell is unused. */
const UNUSED = [
  {
    // d3-zoom needs only `tween`.
    name: "d3's transitions of attributes, styles and text",
    files: /d3-transition\/dist\/d3-transition\.mjs$/,
    code: /^ {2}((attr|style|text)(Tween)?|select|selectAll|filter|merge|remove|end): transition_\w+,$/gm,
  },
  {
    // d3-zoom only listens to an element, and Vue draws it.
    name: "d3's ways to find and change elements",
    files: /d3-selection\/dist\/d3-selection\.mjs$/,
    code: /^ {2}(?!(selection|filter|call|node|each|style|property|datum|on):)\w+: selection_\w+,$/gm,
  },
  {
    // d3-zoom blends only places and scales.
    name: "d3's colours",
    files: /d3-interpolate\/dist\/d3-interpolate\.mjs$/,
    code: /^import .* from 'd3-color';$/gm,
  },
  {
    // storage/database.ts turns the cache off.
    name: "Dexie's hooks and its cache of queries",
    files: /dexie\/dist\/modern\/dexie\.mjs$/,
    code: /^ +this\.use\((hooks|cache)Middleware\);$/gm,
  },
  {
    // They are random, and an icon's strokes never change.
    name: "the keys of Lucide's strokes",
    files: /@lucide\/vue\/dist\/esm\/icons\//,
    code: /,\s*key: "\w+"/g,
  },
  {
    name: "the comments and the spaces after commas in the search's word lists",
    files: /search\/words\.txt\?raw$/,
    code: /(?<="|\\n)#(?:[^\\]|\\[^n])*|(?<=,) /g,
    leavesNoGap: true,
  },
  {
    // Only the developer tools and KeepAlive's filters read them.
    name: "the components' names",
    files: /\.vue($|\?vue&type=script)/,
    code: /\b__name: ["']\w+["'],/g,
  },
]

/** The same, in the worker that reads army lists. */
const UNUSED_IN_READERS = [
  {
    // The readers turn the parser's decoding off.
    name: "the HTML parser's table of entities",
    files: /htmlparser2\/dist\/Tokenizer\.js$/,
    code: /^ +this\.entityDecoder = new EntityDecoder.*$/gm,
  },
]

/**
 * Leaves that code out of the build, which fails if an update has moved it.
 * @param {typeof UNUSED} unused
 * @param {(files: string[]) => boolean} isExpected Whether the bundle of these files should have it.
 * @returns {import('vite').Plugin[]}
 */
function dropping(unused, isExpected = () => true) {
  return unused.map(({ name, files, code, leavesNoGap }) => {
    let isFound = false
    return {
      name: `adjutant:drop ${name}`,
      apply: 'build',
      enforce: 'post',
      transform: {
        filter: { id: files },
        handler(source) {
          // Spaces keep the source maps true, but inside a string they would be shipped.
          const rest = source.replace(code, (found) =>
            leavesNoGap ? '' : found.replace(/\S/g, ' '),
          )
          isFound ||= rest !== source
          return { code: rest, map: null }
        },
      },
      generateBundle(_, bundle) {
        if (!isFound && isExpected(Object.keys(bundle)))
          this.error(`The build no longer finds ${name}`)
      },
    }
  })
}

/** @returns {import('vite').Plugin[]} */
export const dropUnusedCode = () => dropping(UNUSED)

/** @returns {import('vite').Plugin[]} */
export const dropUnusedInReaders = () =>
  dropping(UNUSED_IN_READERS, (files) => files.some((file) => file.includes('list-reader')))
