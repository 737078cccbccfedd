import { findProgram } from './server-process.ts';

/** The system's own Chromium or Chrome, so that nothing has to be downloaded. */
export function findChromium(): string | undefined {
  return ['chromium', 'chromium-browser', 'google-chrome'].map(findProgram).find(Boolean);
}
