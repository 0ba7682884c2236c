import type { Command } from 'commander';
export function addPerft(program: Command): void {
  void program;
}
