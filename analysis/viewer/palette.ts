/**
 * By player, neutral first. One team is warm and the other cool, which every common kind of colour blindness keeps
 * apart, and teammates differ in lightness.
 */
export const COLOURS: readonly string[] = ['#6f7787', '#ff8324', '#2f96ff', '#ffec70', '#bff4ff'];

export const COLOUR_NAMES: readonly string[] = ['grey', 'orange', 'blue', 'yellow', 'ice blue'];
