/** Long work goes on for this long at a time, and then the page gets its turn. */
const SLICE_MS = 12;

/** Gives a function to await between the steps of long work. It waits only when a slice is used up. */
export function pacer(): () => Promise<void> {
  let end = performance.now() + SLICE_MS;
  return async () => {
    if (performance.now() < end) return;
    await new Promise((resolve) => setTimeout(resolve));
    end = performance.now() + SLICE_MS;
  };
}
