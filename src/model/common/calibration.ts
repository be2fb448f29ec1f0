/** Platt scaling: a line through a probability's log-odds, fitted on dev data so that 0.8 is right 8 times in 10. */
export interface Calibration {
  slope: number;
  intercept: number;
}

export function logOdds(probability: number): number {
  const bounded = Math.min(Math.max(probability, 1e-6), 1 - 1e-6);
  return Math.log(bounded / (1 - bounded));
}

export function calibrated(probability: number, calibration?: Calibration): number {
  return calibration
    ? 1 / (1 + Math.exp(-calibration.slope * logOdds(probability) - calibration.intercept))
    : probability;
}

/** How a model's probabilities are read in a style: by that style's own fit, or else by the common one. */
export function calibrator(
  { calibration, calibrations = {} }: { calibration?: Calibration; calibrations?: Record<string, Calibration> },
  { name = "" }: { name?: string },
): (probability?: number) => number {
  const fit = Object.hasOwn(calibrations, name) ? calibrations[name] : calibration;
  return (probability = 0) => calibrated(probability, fit);
}
