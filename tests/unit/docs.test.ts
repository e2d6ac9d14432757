import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { DOC_PICTURES } from '../../scripts/lib/doc-pictures.js'

const PAGES = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name))

const linksIn = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)].map(
    ([, path, heading]) => ({ path: path ? join(dirname(page), path) : page, heading }),
  )

const headingsIn = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

it.each(['README.md', ...PAGES])(
  '%s links only to pages, headings and pictures that exist',
  (page) => {
    const broken = linksIn(page).filter(
      ({ path, heading }) => !existsSync(path) || (heading && !headingsIn(path).includes(heading)),
    )
    expect(broken).toEqual([])
  },
)

it('lists every page in the README', () => {
  expect(linksIn('README.md').map(({ path }) => path)).toEqual(expect.arrayContaining(PAGES))
})

it('shows just the pictures that the script draws', () => {
  const shown = ['README.md', ...PAGES].flatMap(linksIn).filter(({ path }) => path.endsWith('.png'))
  expect(new Set(shown.map(({ path }) => path))).toEqual(
    new Set(Object.keys(DOC_PICTURES).map((title) => join('docs/pictures', `${title}.png`))),
  )
})
