import { UdcorefError } from "../../core/errors.js";
import type { Weights } from "../../runtime/weights.js";

export async function openCheckpoint(file: string): Promise<Weights> {
  throw new UdcorefError("PyTorch's own format cannot be read yet. Convert it to safetensors.", { file });
}
