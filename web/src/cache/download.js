// Fetches one file of a release and makes sure that it is the file the builder wrote.

import { Failure } from "../failure.js";
import { N_ } from "../text.js";

/**
 * @typedef {object} SiteFile
 * @property {string} url Relative to the scope. It changes whenever the content does.
 * @property {string} type The MIME type to store it under, whatever the host calls it.
 * @property {number} sent Its size on the host, where it may be gzipped.
 * @property {number} size Its size once inflated.
 * @property {string} sha256 Of the inflated bytes, in hex.
 *
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 */

/** A connection that has brought nothing for this long counts as lost. */
const STALL_MS = 15_000;

/** @param {string} url */
function fileName(url) {
  return url.split("?")[0].split("/").pop() ?? url;
}

/**
 * @param {string} url
 * @param {SiteFile} file
 * @param {(share: number) => void} onProgress Told how much of the file has come, from 0 to 1.
 * @returns {Promise<Bytes>} Inflated and checked.
 */
export async function download(url, file, onProgress) {
  /**
   * @param {string} address
   * @param {RequestCache} cache
   */
  const attempt = async (address, cache) => {
    const received = await receive(address, cache, (count, gzipped) => {
      // A host that labels our gzip as Content-Encoding has the browser inflate it on the way.
      onProgress(Math.min(1, count / (gzipped ? file.sent : file.size)));
    });
    const bytes = await inflate(received);
    if (bytes && (await isWhole(bytes, file))) return bytes;
    throw damaged(url);
  };
  try {
    // The page may just have used this file, and then the HTTP cache saves fetching it again.
    return await attempt(url.split("?")[0], "force-cache");
  } catch (error) {
    if (!(error instanceof BadAnswer)) throw error;
    return attempt(url, "reload");
  }
}

/** The connection worked, but brought the wrong thing: perhaps only from a stale cache. */
class BadAnswer extends Failure {}

/** @param {string} url */
export function damaged(url) {
  const file = fileName(url);
  return new BadAnswer(N_("Could not load {file}: it is missing or damaged.", { file }));
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @param {(count: number, gzipped: boolean) => void} [onBytes]
 * @returns {Promise<Bytes>}
 */
export async function receive(url, cache, onBytes) {
  const file = fileName(url);
  const abort = new AbortController();
  const startTimer = () => setTimeout(() => abort.abort(), STALL_MS);
  let timer = startTimer();
  try {
    const response = await fetch(url, { cache, signal: abort.signal });
    if (!response.ok || !response.body) {
      const values = { file, status: String(response.status) };
      throw new BadAnswer(N_("Could not load {file}: the server answered {status}.", values));
    }
    const reader = response.body.getReader();
    const chunks = [];
    let count = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = startTimer();
      chunks.push(read.value);
      count += read.value.length;
      onBytes?.(count, isGzip(chunks[0]));
    }
    return await bytesOf(new Blob(chunks));
  } catch (error) {
    if (error instanceof BadAnswer) throw error;
    throw new Failure(
      abort.signal.aborted
        ? N_("Could not load {file}: the connection stalled.", { file })
        : N_("Could not load {file}: the connection failed.", { file }),
    );
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Blob | Response} body */
export async function bytesOf(body) {
  return new Uint8Array(await body.arrayBuffer());
}

/** @param {Uint8Array} bytes */
function isGzip(bytes) {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/**
 * @param {Bytes} bytes
 * @returns {Promise<Bytes | null>} Null if it is gzip, but cut off or damaged.
 */
async function inflate(bytes) {
  if (!isGzip(bytes)) return bytes;
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return bytesOf(new Response(inflated)).catch(() => null);
}

/**
 * @param {Bytes} bytes
 * @param {SiteFile} file
 */
async function isWhole(bytes, file) {
  if (bytes.length !== file.size) return false;
  // Plain HTTP has no digests. There the length and gzip's own checksum have to do.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}
