const NO_MESSAGES: readonly string[] = Object.freeze([]);

/** Team messages between SDK bots and whoever carries them: a referee, or a packed bot's pipes. All by player. */
export class Mail {
  private readonly outboxes: (string[] | undefined)[] = [];
  private readonly inboxes: (readonly string[] | undefined)[] = [];

  post(player: number, text: string): void {
    this.outboxes[player] ??= [];
    this.outboxes[player].push(text);
  }

  outbox(player: number): readonly string[] {
    return this.outboxes[player] ?? NO_MESSAGES;
  }

  /** Empties a player's outbox. */
  collect(player: number): readonly string[] {
    const messages = this.outbox(player);
    this.outboxes[player] = undefined;
    return messages;
  }

  /** Replaces a player's inbox. */
  deliver(player: number, messages: readonly string[]): void {
    this.inboxes[player] = messages;
  }

  inbox(player: number): readonly string[] {
    return this.inboxes[player] ?? NO_MESSAGES;
  }
}
