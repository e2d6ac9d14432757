import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'

const FIRST_ON_NODE_24 = {
  'actions/checkout': 5,
  'actions/setup-node': 5,
  'actions/upload-pages-artifact': 5,
  'actions/deploy-pages': 5,
}

describe.each(readdirSync('.github/workflows'))('the workflow %s', (file) => {
  it('uses only actions that are known to run on Node 24', () => {
    const text = readFileSync(`.github/workflows/${file}`, 'utf8')
    const used = [...text.matchAll(/uses: (\S+)/g)].map(([, action]) => action.split('@v'))
    expect(used.length).toBeGreaterThan(0)
    expect(used.filter(([name, major]) => !(parseInt(major) >= FIRST_ON_NODE_24[name]))).toEqual([])
  })
})
