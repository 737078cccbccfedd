import type { Alert, AlertQuery, Answer, Receiver } from '../../views/alert.ts';
import type { Page } from '../../views/common.ts';

export interface Alerts {
  /** Newest first. `within` names the only jobs that the reply may speak of. */
  list(query?: AlertQuery, within?: string[]): Promise<Page<Alert>>;
  receivers(): Promise<Page<Receiver>>;
  /** Sends a message at once. A receiver that fails is an answer, and no refusal. */
  test(receiver: string): Promise<Answer>;
}
