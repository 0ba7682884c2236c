import type { Command } from 'commander';
export function addMoves(program: Command): void {
  void program;
}
