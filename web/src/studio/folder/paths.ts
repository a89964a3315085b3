// Paths in the folder, which have `/` on every system.

export function stemOf(path: string): string {
  return path.replace(/^.*\/|\.[^./]*$/g, "");
}

/** The path that `relative` leads to from the file `from`, unless it leaves the folder. */
export function resolved(from: string, relative: string): string | undefined {
  const steps = from.split("/").slice(0, -1);
  for (const step of relative.split("/")) {
    if (step !== "..") steps.push(step);
    else if (steps.pop() === undefined) return undefined;
  }
  return steps.join("/");
}

/** The way from the file `from` to the file `to`. */
export function relative(from: string, to: string): string {
  const [up, down] = [from.split("/").slice(0, -1), to.split("/")];
  while (up.length > 0 && up[0] === down[0]) for (const steps of [up, down]) steps.shift();
  return [...up.map(() => ".."), ...down].join("/");
}

/** `wanted`, or if that is taken in any letter case, the same with a number before its ending. */
export function freePath(wanted: string, taken: readonly string[]): string {
  const used = new Set(taken.map((path) => path.toLowerCase()));
  let path = wanted;
  for (let number = 2; used.has(path.toLowerCase()); number++)
    path = wanted.replace(/\.[^.]*$/, `-${number}$&`);
  return path;
}
