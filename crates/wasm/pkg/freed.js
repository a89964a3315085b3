/**
 * Makes every use of a freed instance throw in JavaScript. An error thrown from inside WebAssembly leaves
 * some of its stack behind, and after some thousands of those the whole module fails.
 */
export function guardAfterFree(type) {
  const refuse = () => {
    throw new Error(`this ${type.name} has been freed`);
  };
  const freed = {};
  for (const name of Object.getOwnPropertyNames(type.prototype)) {
    const isGetter = Object.getOwnPropertyDescriptor(type.prototype, name).get;
    if (name === "constructor") continue;
    Object.defineProperty(freed, name, {
      ...(isGetter ? { get: refuse } : { value: refuse }),
      configurable: true,
    });
  }
  const release = type.prototype.free;
  for (const name of ["free", Symbol.dispose].filter(Boolean)) {
    Object.defineProperty(freed, name, { value() {} });
    type.prototype[name] = function () {
      release.call(this);
      // It is then no instance of its class either, so functions refuse it as an argument.
      Object.setPrototypeOf(this, freed);
    };
  }
}
