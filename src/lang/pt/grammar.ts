import { fusing } from "../romance.js";

export const grammar = fusing({ o: ["m", "o"], a: ["f", "a"], os: ["mp", "os"], as: ["fp", "as"] });
