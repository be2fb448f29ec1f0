// Blocks are object streams of documents, so your own steps go between them: node examples/streams.js
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { CorefPredict, ReadText, Tokenize } from "udcoref/blocks";

await pipeline(
  ReadText({ files: fileURLToPath(new URL("story.txt", import.meta.url)) }),
  Tokenize(),
  CorefPredict({ singletons: false }),
  async (documents) => {
    for await (const { id, wordCount, mentions, entities } of documents) {
      console.log(`${id}: ${wordCount} words, ${mentions.length} mentions of ${entities.length} entities`);
    }
  },
);
