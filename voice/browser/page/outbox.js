// Inputs that the server has not acknowledged, in the order in which they were made.
const MAX_IN_FLIGHT = 16;

export class Outbox {
  inputs = [];
  #lastSequence = 0;
  #sentSequence = 0;

  add(input) {
    this.inputs.push({ ...input, sequence: ++this.#lastSequence });
  }

  acknowledge(sequence) {
    this.inputs = this.inputs.filter((input) => input.sequence > sequence);
  }

  // Returns the inputs to send now, and marks them as sent on the current connection.
  takeUnsent() {
    const unsent = this.inputs.slice(0, MAX_IN_FLIGHT).filter(({ sequence }) => sequence > this.#sentSequence);
    this.#sentSequence = unsent.at(-1)?.sequence ?? this.#sentSequence;
    return unsent;
  }

  markAllUnsent() {
    this.#sentSequence = 0;
  }

  get pendingCountry() {
    return this.inputs.findLast(({ type }) => type === "country")?.text;
  }

  get pendingTexts() {
    return this.inputs.filter(({ type }) => type === "words").map(({ text }) => text);
  }
}
