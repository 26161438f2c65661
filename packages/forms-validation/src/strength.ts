/** Scoring time grows steeply with length, so only this much of a password is scored. */
const SCORED_LENGTH = 40;

/** A zxcvbn score from 0 to 4. The dictionary, over 200 kB, loads at the first call. */
export async function passwordStrength(password: string): Promise<number> {
  const { scorer } = await import("./scorer.ts");
  return (await scorer).check(password.slice(0, SCORED_LENGTH)).score;
}
