import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "en",
    script: "Latn",
    letters: "",
    words: `the of and to a in is was that it for on with as he she i you they we his her him them their its
    my your our me us at by be this from or an but not are were had have has been will would can
    could should do did does so if no there what which who when where why how all one about up out
    into than then more some any only also after before over said just very now here because these
    those other like get got go know see am may must yes too each while still again never come came
    went told asked want need don' didn' isn' can' won' doesn' wasn' i' it' he' she' we' you' they'
    that' let' man met men die war hat son car year time new made back well through under`,
    isExpected: true,
  },
];
