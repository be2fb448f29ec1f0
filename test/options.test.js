import { Ajv } from "ajv";
import fc from "fast-check";
import t from "tap";
import { checkOptions } from "../dist/src/core/options/check.js";
import { findFault } from "../dist/src/core/options/value-schema.validator.js";

t.test("the validator that takes a parameter as data agrees with ajv's compiler", async (t) => {
  const small = fc.integer({ min: -2, max: 4 });
  const scalar = fc.oneof(small, fc.constantFrom(0.5, Number.NaN, "a", "b", true, null));
  const keywords = { minimum: small, maximum: small, enum: fc.constant(["a", 1]) };
  const type = fc.constantFrom("string", "integer", "number", "boolean", "array");
  const leaf = fc.record({ type, ...keywords }, { requiredKeys: ["type"] });
  const listOf = (items) => fc.record({ type: fc.constant("array"), items });
  const short = (item) => fc.array(item, { maxLength: 2 });
  const values = fc.array(fc.oneof(scalar, short(scalar), short(short(scalar))), { minLength: 30, maxLength: 30 });
  const ajv = new Ajv({ strict: false, strictNumbers: true });
  const property = fc.property(fc.oneof(leaf, listOf(leaf), listOf(listOf(leaf))), values, (parameter, some) =>
    some.every((value) => ajv.validate(parameter, value) === !findFault({ parameter, value })),
  );
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 100 }));
});

t.test("a value may be spelt as on a command line, but a list of lists may not be flat", async (t) => {
  const words = { type: "array", items: { type: "string" } };
  const declared = { p: { type: "number" }, on: { type: "boolean" }, words, cast: { type: "array", items: words } };
  const check = (given) => checkOptions(given, declared, { name: "f" });
  t.strictSame(check({ p: "0.5", on: 0, words: "a,b", cast: undefined }), { p: 0.5, on: false, words: ["a", "b"] });
  t.throws(() => check({ p: "half" }), { message: 'f: p must be a number, not "half".' });
  t.throws(() => check({ cast: ["Jo March", "Jo"] }), /cast must be a list, each a list/);
  t.throws(() => check({ constructor: 1 }), /no option "constructor"/);
});
