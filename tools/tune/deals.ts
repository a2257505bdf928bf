/** The solver is measured on deals below this one, so it never trains on them. */
export const FIRST_TRAINING_DEAL = 100_000_001;
const TRAINING_DEALS = 1_000_000_000;

export const trainingDeal = (random: () => number): number =>
  FIRST_TRAINING_DEAL + Math.floor(random() * TRAINING_DEALS);
