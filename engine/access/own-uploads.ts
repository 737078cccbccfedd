import type { Uploads } from '../operate/contracts.ts';
import { PAGE_SIZE } from '../operate/explore/paging.ts';
import type { OwnerStore } from '../repository/access/owner-store.ts';
import type { Caller } from '../views/access.ts';
import { isRefusal, Refusal } from '../views/refusal.ts';
import type { Upload } from '../views/upload.ts';
import type { Trail } from './trail.ts';

/** The uploads as one caller sees them. An upload belongs to no job, so a role limited to some jobs reaches only its own. */
export function uploadsFor(caller: Caller, uploads: Uploads, owners: OwnerStore, trail: Trail): Uploads {
  async function get(name: string): Promise<Upload> {
    if (caller.jobs === null || (await owners.owns(caller.id, name))) return uploads.get(name);
    throw new Refusal('forbidden', 'A role that is limited to some jobs reaches only its own uploads.');
  }

  function unlessGone(error: unknown): Upload[] {
    if (isRefusal(error)) return [];
    throw error;
  }

  return {
    maxBytes: uploads.maxBytes,
    get,
    async list(query = {}) {
      if (caller.jobs === null) return uploads.list(query);
      const { limit = PAGE_SIZE, after } = query;
      const names = await owners.names(caller.id, limit + 1, after);
      const items = await Promise.all(names.slice(0, limit).map((name) => uploads.get(name).catch(unlessGone)));
      return { items: items.flat(), next: names.length > limit ? (names[limit - 1] ?? null) : null };
    },
    async save(name, content) {
      const saving = (): Promise<Upload> => uploads.save(name, content);
      const upload = await trail.around('upload', { detail: name }, saving, (saved) => ({ detail: saved.name }));
      await owners.set(upload.name, caller.id);
      return upload;
    },
    async delete(name, options) {
      await get(name);
      await trail.around('delete-upload', { detail: name }, () => uploads.delete(name, options));
      await owners.forget(name);
    },
  };
}
