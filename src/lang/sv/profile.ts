import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "sv",
    script: "Latn",
    letters: "åäöé",
    words: `och i att det som en på är av för med till den har de inte om ett han men var jag sig från vi så
    kan man när år säger hon under också efter eller nu sin där vid mot ska skulle kommer ut får
    finns vara hade alla andra mycket än här då över bara blev upp vad du mig sa honom henne hans`,
  },
];
