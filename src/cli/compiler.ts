/**
 * Node 20's V8 optimizes functions so eagerly that this takes a tenth of a short run. Later versions decide otherwise,
 * and lack the flag. Call this once Node has loaded its own modules, whose compiled code it refuses under other flags.
 */
export function optimizeLess(): void {
  if (process.versions.v8.startsWith("11.3."))
    process.getBuiltinModule("node:v8").setFlagsFromString("--interrupt-budget=500000");
}
