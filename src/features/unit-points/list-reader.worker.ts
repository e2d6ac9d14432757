import { readArmy } from '@/army-lists/read-army'

addEventListener('message', ({ data }: MessageEvent<Uint8Array | string>) => {
  postMessage(readArmy(data))
})
