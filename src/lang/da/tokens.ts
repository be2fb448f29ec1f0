import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "fx pga iflg ifm vedr mht hhv jvf frk skt adm fhv tidl cand",
    numbered: "stk pkt tlf",
    other: "osv mv mfl kr mio mia pct evt inkl ekskl pr dir chr",
  },
};
