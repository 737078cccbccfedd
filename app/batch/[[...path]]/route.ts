import { answerAsAdmin } from '@/lib/admin-api/answer.ts';
import { currentHost } from '@/lib/api/host.ts';

function handle(request: Request): Promise<Response> {
  return answerAsAdmin(request, currentHost());
}

export { handle as DELETE, handle as GET, handle as POST };
