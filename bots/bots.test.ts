import { mean } from 'simple-statistics';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../sdk/games/index.ts';
import { spacewar } from '../sdk/games/spacewar/index.ts';
import { idle, play } from '../sdk/testing/play.ts';
import attack from './attack/bot.ts';
import expand from './expand/bot.ts';
import mybot from './mybot/bot.ts';
import sample from './sample/bot.ts';

const matches = (game, bots, count = 20) => Array.from({ length: count }, (_, seed) => play(game, bots, { seed }));
const meanScore = (played) => mean(played.map(({ score }) => score));

describe.each(GAMES)('in $id', (game) => {
  test.each(Object.entries({ mybot, expand }))('%s beats sample, with no bad order', (_, bot) => {
    const played = matches(game, [bot, sample]);
    expect(meanScore(played)).toBeGreaterThan(60);
    expect(played.flatMap(({ seats }) => seats.flatMap(({ orders }) => orders.badOrders ?? []))).toEqual([]);
  });
});

describe('in Space War', () => {
  test.each(Object.entries({ attack, expand }))('%s leaves mybot room to improve', (_, bot) => {
    expect(meanScore(matches(spacewar, [mybot, bot], 60))).toBeLessThan(60);
  });

  test('attack beats sample, and never buys a neutral', () => {
    expect(meanScore(matches(spacewar, [attack, sample]))).toBeGreaterThan(90);
    for (const { board } of matches(spacewar, [attack, idle]))
      expect(board.fleets.filter(({ to }) => to.id > 1)).toEqual([]);
  });
});
