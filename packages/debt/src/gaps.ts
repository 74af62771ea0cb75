import { chosenRules, type Narrowing, type RuleInfo } from "@skillwright/findings";
import { type Checkout, InputError } from "@skillwright/repo";

/** The facts that a run may have to do without. */
type Basis = "csharp" | "history" | "advisories" | "versions";

export interface Resting extends Pick<RuleInfo, "id"> {
  /** Without any of these, its silence proves nothing. */
  restsOn?: readonly Basis[];
}

/** The record of what an assessment left unchecked. */
export class Gaps {
  readonly sentences: string[] = [];
  readonly #lacking = new Set<Basis>();
  readonly #failed = new Set<string>();
  readonly #failures: { sentence: string; spoils(rule: Resting): boolean }[] = [];

  constructor(private readonly checkout: Checkout) {}

  add(sentence: string): void {
    this.sentences.push(sentence);
  }

  lack(basis: Basis): void {
    this.#lacking.add(basis);
  }

  /** Facts that were asked for could not be had, or not in full. `sentence` is one that was added. */
  miss(basis: Basis, sentence: string): void {
    this.lack(basis);
    this.#failures.push({ sentence, spoils: ({ restsOn = [] }) => restsOn.includes(basis) });
  }

  /** Why checks that were asked for could not run. A rule that the request names is asked for, whatever the flags. */
  incomplete(request: Narrowing, known: readonly (RuleInfo & Resting)[]): string[] {
    const chosen = chosenRules(request, known);
    const failures = this.#failures.filter(({ spoils }) => chosen.some(spoils));
    const named = request.rules?.length ? chosen.filter((rule) => !failures.some(({ spoils }) => spoils(rule))) : [];
    const idle = this.unchecked(named).map(
      (id) => `The rule ${id} did not run in full, since its input was not available.`,
    );
    return [...new Set(failures.map(({ sentence }) => sentence)), ...idle];
  }

  /** The ids of the rules whose silence proves nothing. A baseline keeps their entries. */
  unchecked(rules: readonly Resting[]): string[] {
    return rules
      .filter(({ id, restsOn = [] }) => this.#failed.has(id) || restsOn.some((basis) => this.#lacking.has(basis)))
      .map(({ id }) => id)
      .sort();
  }

  /** Runs a source of facts, or some rules. If it fails, it is marked unavailable and the rest of the report stands. */
  async attempt<T>(part: string, work: () => Promise<T>, rules: readonly Resting[] = []): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.checkout.supervision.signal?.throwIfAborted();
      const cause = error instanceof InputError ? error.message : `A fault in Skillwright, please report it: ${error}`;
      const sentence = `${part} is unavailable. ${cause}`;
      this.add(sentence);
      this.#failures.push({ sentence, spoils: ({ id }) => rules.length === 0 || rules.some((rule) => rule.id === id) });
      for (const { id } of rules) this.#failed.add(id);
      return undefined;
    }
  }
}
