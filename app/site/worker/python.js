// Starts Python from the site's parts, with the project's code in it and OpenCV.js beside it.

import { free } from "./memory.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const PACKAGES = ["numpy.zip", "code.zip", "words.zip", "nets.zip"];
/** @type {Record<string, string>} */
const TYPES = { wasm: "application/wasm", js: "text/javascript" };

/**
 * @param {Record<string, Blob>} parts By name, and gzipped, as they are downloaded.
 * @returns {Promise<Pyodide>}
 */
export async function startPython(parts) {
  /** @param {string} name */
  async function open(name) {
    const stream = parts[name].stream().pipeThrough(new DecompressionStream("gzip"));
    const type = TYPES[name.split(".")[1]] ?? "";
    return new Response(stream, { headers: { "Content-Type": type } });
  }
  const [python, libraries, ...packages] = await Promise.all([
    startPyodide(open),
    startLibraries(open),
    ...PACKAGES.map(async (name) => (await open(name)).arrayBuffer()),
  ]);
  python.registerJsModule("site_libraries", libraries);
  const extractDir = python.pyimport("sysconfig").get_path("purelib");
  for (const zip of packages) python.unpackArchive(zip, "zip", { extractDir });
  free(...packages);
  warmUp(libraries.cv, python.FS.readFile(`${extractDir}/boggle_scorer/models/finder.onnx`));
  return python;
}

/**
 * Runs a net a few times, so that the browser optimises OpenCV's largest function while Python
 * imports. That takes it a second and 110 MB, which would otherwise come on top of a photo's.
 * @param {any} cv
 * @param {Uint8Array} weights
 */
function warmUp(cv, weights) {
  cv.FS.writeFile("warm.onnx", weights);
  const net = cv.readNetFromONNX("warm.onnx");
  cv.FS.unlink("warm.onnx");
  const picture = cv.Mat.zeros(32, 32, cv.CV_8UC3);
  const blob = cv.blobFromImage(picture);
  for (let run = 0; run < 16; run++) {
    net.setInput(blob);
    net.forward().delete();
  }
  for (const each of [net, picture, blob]) each.delete();
}

/** @param {(name: string) => Promise<Response>} open */
async function startPyodide(open) {
  /** @param {string} name */
  async function load(name) {
    const address = URL.createObjectURL(await (await open(name)).blob());
    return import(address).finally(() => URL.revokeObjectURL(address));
  }
  /** @type {[typeof import("pyodide"), { default: any }]} */
  const [{ loadPyodide }, core] = await Promise.all([load("pyodide.js"), load("pyodide-core.js")]);
  // Pyodide can only fetch its two large files, so it is handed them that way. This also leaves
  // the worker, which holds the photos, with no fetch that reaches a network.
  globalThis.fetch = (address) =>
    open(String(address).endsWith(".wasm") ? "pyodide.wasm" : "stdlib.zip");
  // If its WebAssembly won't start, as when memory is short, Pyodide only warns, and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const starting = instantiate(...given);
      starting.catch(reject);
      return starting;
    };
  });
  const loading = loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: core.default,
    lockFileContents: await (await open("pyodide-lock.json")).text(),
    enableRunUntilComplete: false,
  });
  return Promise.race([loading, failure]);
}

/** @param {(name: string) => Promise<Response>} open */
async function startLibraries(open) {
  const [opencv, wasm, jpeg] = await Promise.all([
    open("opencv.js").then((part) => part.text()),
    open("opencv.wasm").then((part) => part.arrayBuffer()),
    open("jpeg.js").then((part) => part.text()),
  ]);
  // Neither is a module, and a module worker has no importScripts.
  const cv = await new Function("wasm", `${opencv}; return globalThis.cv`)(new Uint8Array(wasm));
  free(wasm);
  // Its own `encode` builds an encoder for each picture, which takes longer than the picture.
  const makeEncoder = new Function(`${jpeg}; return new JPEGEncoder()`);
  /** @type {any} */
  let encoder;
  /** @type {(data: Uint8Array, width: number, height: number, quality: number) => Uint8Array} */
  const encode_jpeg = (data, width, height, quality) => {
    encoder ??= makeEncoder();
    return encoder.encode({ data, width, height }, quality);
  };
  return { cv, encode_jpeg };
}
