import { joinStrips, type Strip } from './join-strips.js';

onmessage = async ({ data }: MessageEvent<Strip[]>) => postMessage(await joinStrips(data).catch(() => null));
