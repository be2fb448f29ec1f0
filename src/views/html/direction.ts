export type Direction = "ltr" | "rtl";

const RIGHT_TO_LEFT = /^[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const SAMPLE = 20_000;
/** The share of right-to-left words that is enough. Latin names abound in Hebrew and Arabic, and seldom the reverse. */
const ENOUGH = { ltr: 0.4, rtl: 0.15 };

/** By its words. HTML's `dir="auto"` goes by the first letter alone, which in "iPhone הוא טלפון" misleads. */
export function directionOf(text: string, around: Direction = "ltr"): Direction {
  const words = text.slice(0, SAMPLE).match(/\p{L}[\p{L}\p{M}]*/gu);
  if (!words) return around;
  return words.filter((word) => RIGHT_TO_LEFT.test(word)).length >= ENOUGH[around] * words.length ? "rtl" : "ltr";
}
