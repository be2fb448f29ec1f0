import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "ich / mich / mein meine meinen meinem meiner meines (meins) / mir",
    "1p": "wir / uns / unser unsere unseren unserem unserer unseres (unsre unsern) / uns",
    2: `du / dich (euch) / dein deine deinen deinem deiner deines (euer eure euren eurem eurer eures) / dir`,
    "3m": "er / ihn / sein seine seinen seinem seiner seines / ihm",
    "3f": "sie / sie / ihr ihre ihren ihrem ihrer ihres / ihr",
    "3n": "es / es / sein seine seinen seinem seiner seines / ihm",
    "3p": "sie / sie / ihr ihre ihren ihrem ihrer ihres / ihnen",
  },
  objects: "ihm ihr ihnen sich",
  other: "der die das dem den denen deren dessen dies diese dieser dieses",
  unsure: "ihre ihren ihrem ihrer ihres",
  polite: "Sie Ihnen Ihr Ihre Ihren Ihrem Ihrer Ihres",
  sheMeansThey: true,
};
