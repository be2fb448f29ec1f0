import { silent } from "../../dist/src/core/reporter.js";

/** Sets environment variables until the test ends. */
export function setEnvironment(t, variables) {
  const before = { ...process.env };
  Object.assign(process.env, variables);
  t.teardown(() => {
    for (const name of Object.keys(variables)) {
      if (name in before) process.env[name] = before[name];
      else delete process.env[name];
    }
  });
}

/** A reporter that keeps its messages in `said`. */
export function listener() {
  const said = [];
  return { ...silent, said, info: (message) => said.push(message), warn: (message) => said.push(message) };
}
