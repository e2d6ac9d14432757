import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { ROOT } from './run.js'

/** For the first word of an address, the modules that its screen cannot do without. */
const NEEDS = { new: /SetupScreen\.vue$/, game: /GameScreen\.vue$/ }
const ALWAYS_NEEDED = [/locales\/en\/home\.json\?rest$/, /list-playthroughs\.ts$/]

/**
 * @param {import('vite').Rolldown.OutputBundle} bundle
 * @param {RegExp} module
 * @returns {string[]} The scripts and styles that the module needs beyond the page's own.
 */
function filesFor(bundle, module) {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
  const needed = new Set(chunks.filter(({ moduleIds }) => moduleIds.some((id) => module.test(id))))
  if (needed.size === 0) throw new Error(`The build has no ${module}`)
  for (const { imports } of needed)
    for (const chunk of chunks)
      if (imports.includes(chunk.fileName) && !chunk.isEntry) needed.add(chunk)
  return [...needed].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ])
}

/** @type {(code: string) => string} How a Content-Security-Policy allows that code, and no other, in the page. */
const allowed = (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`

/**
 * A first visit then needs no second request before Home shows.
 * @type {(html: string, bundle: import('vite').Rolldown.OutputBundle) => string}
 */
function withInlined(html, bundle) {
  const [link = '', path = ''] = /<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/.exec(html) ?? []
  const sheet = bundle[path]
  if (sheet?.type !== 'asset') throw new Error('The page has no style sheet')
  Reflect.deleteProperty(bundle, path)
  // Or else a script that loads later would ask for the file.
  for (const file of Object.values(bundle))
    if (file.type === 'chunk') file.viteMetadata?.importedCss.delete(path)
  const style = String(sheet.source)
    .trim()
    .replace(/url\("?\.\//g, `$&${posix.dirname(path)}/`)
  // A minifier would not keep it ES5. A browser drops carriage returns before it checks the hash.
  const script = readFileSync(join(ROOT, 'before-app.js'), 'utf8')
    .replaceAll('\r', '')
    .replace(/^ *(\/\/.*|\/\*[^]*?\*\/)?\n?/gm, '')
  return html
    .replace(
      "default-src 'self'",
      `$&; script-src 'self' ${allowed(script)}; style-src 'self' ${allowed(style)}`,
    )
    .replace(link, () => `<style>${style}</style>`)
    .replace(/<!-- The build puts.*-->/, () => `<script>${script}</script>`)
}

/**
 * Puts into the page what shows before the app has loaded: Home, its styles, and the script that
 * decides whether it shows. That script is also told the files of the screens that players start on.
 * @returns {import('vite').Plugin[]}
 */
export function fillFirstScreen() {
  return [
    {
      name: 'adjutant:first-screen',
      apply: 'build',
      transformIndexHtml: {
        // Vite has yet to give the pictures their addresses.
        order: 'pre',
        handler(html) {
          const home = execFileSync(process.execPath, [join(ROOT, 'scripts/first-screen.js')], {
            encoding: 'utf8',
          })
          return html.replace(
            '<div id="app">',
            (app) => `<template id="first-screen">${home}</template>${app}`,
          )
        },
      },
    },
    {
      name: 'adjutant:before-app',
      apply: 'build',
      transformIndexHtml: {
        order: 'post',
        handler(html, { bundle = {} }) {
          const tags = Object.entries(NEEDS).map(([screen, module]) => {
            const files = new Set(
              [module, ...ALWAYS_NEEDED].flatMap((each) => filesFor(bundle, each)),
            )
            const art = Object.keys(bundle).filter((file) => /\/art-.*\.svg$/.test(file))
            const attrs = { name: `files-for-${screen}`, content: [...files, ...art].join(' ') }
            return { tag: 'meta', attrs, injectTo: /** @type {const} */ ('head') }
          })
          return { html: withInlined(html, bundle), tags }
        },
      },
    },
  ]
}
