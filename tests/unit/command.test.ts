import { renderUnicodeCompact } from 'uqr'
import { describe, expect, it } from 'vitest'
import { announcement, listeningFault } from '../../bin/messages.js'
import { readOptions } from '../../bin/options.js'

const read = (line) => readOptions(line.split(' ').filter(Boolean))

describe('the options of the command', () => {
  it.each([
    ['', '127.0.0.1', 4173],
    ['--port 80', '127.0.0.1', 80],
    ['--host', '0.0.0.0', 4173],
    ['--host --port=0', '0.0.0.0', 0],
    ['-p 65535 --host', '0.0.0.0', 65535],
    ['--host 10.0.0.7', '10.0.0.7', 4173],
  ])('"%s" serves %s at %i', (line, host, port) => {
    expect(read(line).place).toEqual({ host, port })
  })

  it.each([
    ['--port', /--port/],
    ['--port 65536', /0 to 65535, not "65536"/],
    ['--port 80.5', /not "80.5"/],
    ['--port=', /not ""/],
    ['--host=', /empty address/],
    ['--hots', /--hots/],
    ['8080', /8080/],
  ])('"%s" is refused', (line, fault) => {
    expect(read(line).fault).toMatch(fault)
  })
})

describe('what the command prints', () => {
  const at = (address, internal = false, family = 'IPv4') => ({ address, internal, family })
  const alone = { lo: [at('127.0.0.1', true)] }
  const home = {
    ...alone,
    bridge: [at('172.17.0.1')],
    wifi: [at('fe80::1', false, 'IPv6'), at('192.168.1.20')],
  }
  const addresses = (text) => text.match(/http:\S+/g)
  const codeOf = (url) => renderUnicodeCompact(url, { border: 2 })

  it('is one address and no QR code, on loopback', () => {
    const text = announcement({ address: '127.0.0.1', port: 4173 }, home)
    expect([addresses(text), text.includes('█')]).toEqual([['http://localhost:4173/'], false])
  })

  it('is every address for the network, a code for the likeliest, and what plain HTTP lacks', () => {
    const text = announcement({ address: '0.0.0.0', port: 81 }, home)
    expect(addresses(text)).toEqual(
      ['localhost', '192.168.1.20', '172.17.0.1'].map((host) => `http://${host}:81/`),
    )
    expect(text).toContain(codeOf('http://192.168.1.20:81/'))
    expect(text).toContain('cannot install')
  })

  it('is a code for the one address asked for', () => {
    expect(announcement({ address: 'fd00::7', port: 81 }, home)).toContain(
      codeOf('http://[fd00::7]:81/'),
    )
  })

  it('says so when there is no network', () => {
    expect(announcement({ address: '0.0.0.0', port: 81 }, alone)).toContain('on no network')
  })

  it.each([
    ['EACCES', 'may not use port 80'],
    ['EADDRNOTAVAIL', '"10.0.0.7" is not an address of this computer'],
  ])('names the cause of %s', (code, text) => {
    expect(listeningFault({ code }, { host: '10.0.0.7', port: 80 })).toContain(text)
  })
})
