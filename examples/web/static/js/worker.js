// Runs the Go engine off the page's thread. See engine.js for the other end.

importScripts('../wasm_exec.js');

const ready = (async () => {
  const response = await fetch('../engine.wasm');
  if (!response.ok) throw new Error(`engine.wasm: ${response.status} ${response.statusText}`);
  const go = new Go();
  // Streaming is quicker, but needs the host to know the file's type.
  const { instance } = response.headers.get('Content-Type') === 'application/wasm'
    ? await WebAssembly.instantiateStreaming(response, go.importObject)
    : await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  go.run(instance); // defines homeward, then waits for calls
})();

onmessage = async ({ data: { id, method, request } }) => {
  try {
    await ready;
    postMessage({ id, ...JSON.parse(homeward(method, JSON.stringify(request))) });
  } catch (error) {
    postMessage({ id, error: `the engine stopped: ${error.message}` });
  }
};
