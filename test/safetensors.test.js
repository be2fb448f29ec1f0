import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import t from "tap";
import { toFloat16, toFloat32 } from "../dist/src/model/nn/numbers.js";
import { gatherRows } from "../dist/src/model/nn/weights.js";
import { openSafetensors, writeSafetensors } from "../dist/src/model/store/tensor-file.js";
import { distance, normal, weightsFrom } from "./support/tensors.js";

const tensors = { table: normal([300, 64]), bias: normal([7]), scalar: normal([]), none: normal([0, 4]) };
const weights = weightsFrom(tensors);

function fileOf(header, data) {
  const json = Buffer.from(JSON.stringify(header));
  return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, Buffer.from(data)]);
}

for (const [dtype, error, bytes] of [
  ["F32", 0, 4],
  ["F16", 0.002, 2],
  ["I8", 0.02, 1],
]) {
  t.test(`${dtype} gives back tensors and rows within its precision`, async (t) => {
    const file = join(t.testdir(), "new", "model.safetensors");
    await writeSafetensors(file, weights, { dtype, metadata: { note: "é" } });
    const opened = openSafetensors(file);
    t.strictSame([opened.names(), opened.metadata, opened.shape("other")], [weights.names(), { note: "é" }, undefined]);
    for (const [name, { data, shape }] of Object.entries(tensors)) {
      t.strictSame(opened.shape(name), shape);
      t.ok(distance(opened.read(name).data, data) <= error, name);
    }
    const ids = Int32Array.of(299, 4, 5, 6, 4, 0);
    t.strictSame(opened.rows("table", ids), gatherRows(opened.read("table"), ids));
    t.throws(() => opened.rows("table", Int32Array.of(299, 300)), /300 rows is asked for row 300/);
    t.ok(statSync(file).size < 300 * 64 * bytes + 2000);
  });
}

t.test("a large table is written a few rows at a time", async (t) => {
  const file = join(t.testdir(), "model.safetensors");
  const rows = (_, ids) => Float32Array.from({ length: ids.length * 1024 }, (_, i) => ids[i >> 10]);
  await writeSafetensors(file, { names: () => ["table"], shape: () => [4100, 1024], rows }, { dtype: "I8" });
  const ids = Int32Array.of(0, 4095, 4096, 4099);
  t.ok(distance(openSafetensors(file).rows("table", ids), rows("table", ids)) < 1e-3);
});

t.test("files of other programs are read, BF16 too, without their integer tensors", async (t) => {
  const header = {
    ids: { dtype: "I64", shape: [1], data_offsets: [0, 8] },
    brain: { dtype: "BF16", shape: [2], data_offsets: [8, 12] },
    half: { dtype: "F16", shape: [3], data_offsets: [12, 18] },
  };
  const data = Uint16Array.of(0, 0, 0, 0, 0x3f80, 0xc020, 0x3c00, 0x0001, 0xfbff).buffer;
  const opened = openSafetensors(join(t.testdir({ file: fileOf(header, data) }), "file"));
  t.strictSame(opened.names(), ["brain", "half"]);
  t.strictSame([...opened.read("brain").data, ...opened.read("half").data], [1, -2.5, 1, 2 ** -24, -65504]);
});

t.test("float16 rounds to the nearest value, and ties to even", async (t) => {
  const decode = (...bits) => toFloat32(Uint16Array.from(bits).buffer, "F16");
  const nearest = fc.property(fc.nat(0x7bfe), fc.constantFrom(0, 0.25, 0.5, 0.75), (bits, share) => {
    const [low, high] = decode(bits, bits + 1);
    const up = share > 0.5 || (share === 0.5 && bits % 2 === 1);
    return toFloat16(Float32Array.of(-(low + share * (high - low))))[0] === 0x8000 + bits + Number(up);
  });
  t.doesNotThrow(() => fc.assert(nearest, { seed: 1, numRuns: 2000 }));
  t.strictSame([...decode(...toFloat16(Float32Array.of(1e9, Number.NaN)))], [65504, Number.NaN]);
});

t.test("a cut, damaged, foreign or absent file is refused with the cause", async (t) => {
  const folder = t.testdir();
  const file = join(folder, "model.safetensors");
  t.throws(() => openSafetensors(file), /model.safetensors: cannot be read/);
  t.throws(() => openSafetensors(folder), /is not a file|cannot be read/);
  await writeSafetensors(file, weights);
  const whole = readFileSync(file);
  for (const [content, cause] of [
    [whole.subarray(0, -5), /cut short: 5 bytes are missing/],
    [whole.subarray(0, 20), /cut short/],
    ["", /not a safetensors file/],
    ["<html>Not found</html>", /not a safetensors file/],
    [Buffer.from(whole).fill("!", 9, 12), /header is damaged/],
    [fileOf({ x: { dtype: "F32", shape: [3], data_offsets: [0, 4] } }, "1234"), /header is damaged/],
  ]) {
    writeFileSync(file, content);
    t.throws(() => openSafetensors(file), { name: "UdcorefError", message: cause });
  }
});

t.test("a failed write leaves the old file, and nothing else", async (t) => {
  const folder = t.testdir({ file: "old" });
  const failing = { ...weights, read: (name) => (name === "bias" ? JSON.parse("{") : tensors[name]) };
  await t.rejects(writeSafetensors(join(folder, "file"), failing));
  t.strictSame([readdirSync(folder), readFileSync(join(folder, "file"), "utf8")], [["file"], "old"]);
  await t.rejects(writeSafetensors(join(folder, "file", "below"), weights), /below: cannot be written/);
});
