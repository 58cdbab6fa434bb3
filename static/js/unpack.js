// The large files are xz on the host, and are kept unpacked under the same URLs in the offline copy.
import { XzReadableStream } from "xz-decompress";

// No host sends this header, so it tells the two apart.
const UNPACKED = "Tableside-Unpacked";

export function isUnpacked(response) {
  return response.headers.has(UNPACKED);
}

// The decoder takes one stream at a time, in the order of these calls.
export function unpack(url, stream) {
  // WebAssembly is compiled as it arrives only if it has exactly this type.
  const type = url.endsWith("/pyodide.bin") ? "application/wasm" : "application/octet-stream";
  return new Response(new XzReadableStream(stream), { headers: { "Content-Type": type, [UNPACKED]: "xz" } });
}
