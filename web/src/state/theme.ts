import * as v from 'valibot';
import { browserStorage, parseAs, preference } from './storage';

const THEME = v.picklist(['system', 'light', 'dark']);
const inVersion1 = parseAs(v.object({ data: v.object({ theme: THEME }) }), browserStorage.read('settings'));

/** Whether the page is light or dark. */
export const theme = preference('theme', THEME, inVersion1?.data.theme ?? 'system');

/** Goes from light to dark or back, and follows the system again where that agrees. */
export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (theme.get() === 'system' ? system : theme.get()) === 'dark' ? 'light' : 'dark';
  theme.set(next === system ? 'system' : next);
}
