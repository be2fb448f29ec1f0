/** Whether a number with a full stop is the day or the month of a date that is spaced out: "1. 1. 2020". */
export function isInDate(number: string, before: string, after: string): boolean {
  if (!/^\d\d?$/.test(number)) return false;
  return /^\s[01]?\d\.(?!\d)/.test(after) || (/(?<!\d)\d\d?\.\s$/.test(before) && /^\s\d/.test(after));
}
