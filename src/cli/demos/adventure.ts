import { tellStory } from '../../families/adventure/index.js';
import { print, printHeading } from '../output.js';

/** Tells of heroes who walk, run, ride and are cursed. */
export function tellAdventure(seed: number | undefined): void {
  for (const { title, steps } of tellStory({ seed })) {
    printHeading(title);
    for (const line of steps.flatMap(({ lines }) => lines)) print(line);
  }
}
