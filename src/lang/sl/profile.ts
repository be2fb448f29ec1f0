import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "sl",
    script: "Latn",
    letters: "čšž",
    words: `je in v na se da za so z s ki pa ne bi tudi po o do bo ali kot iz od to sem ga ni še pri bil
    lahko ima sta bila bilo bili tem ta tako naj le kar ker če že si mu jo jih kjer med zaradi več
    ter oziroma vse ob pred tega bodo zelo svoje`,
  },
];
