import type { Command } from 'commander';

export function addBotCommands(program: Command): void {
  program
    .command('new')
    .description('make a bot that is ready to edit')
    .argument('<name>', 'the folder to create')
    .action(async (name) => (await import('../commands/new.ts')).newBot(name));
}
