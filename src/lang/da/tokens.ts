import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "fx pga iflg ifm vedr mht hhv jvf frk skt adm fhv tidl cand",
    trailing: "osv mv mfl",
    numbered: "stk pkt tlf",
    other: "kr mio mia pct evt inkl ekskl pr dir chr",
  },
};
