import { answer } from '@/lib/api/answer.ts';
import { currentHost } from '@/lib/api/host.ts';

function handle(request: Request): Promise<Response> {
  return answer(request, currentHost());
}

export { handle as DELETE, handle as GET, handle as OPTIONS, handle as PATCH, handle as POST, handle as PUT };
