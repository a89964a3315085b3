// The page's own thread has the lean module: the rules, without the solver, the bots or the studio.
export * from "gemfall/internal/lean";
export { default as loadEngine } from "gemfall/internal/lean";
