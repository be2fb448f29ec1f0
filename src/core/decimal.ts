/** Like `toFixed`, but an exact half goes to the even digit, as in Python and C. */
export function fixed(value: number, digits: number): string {
  const exact = value.toFixed(digits + 40);
  const [, kept] = /^(.*[02468])\.?50{39}$/.exec(exact) ?? [];
  return kept ?? value.toFixed(digits);
}
