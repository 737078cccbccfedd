import type { Upload } from '../../engine/views/upload.ts';

/** Uploads lie in one folder, so this stands for the slashes of a path. */
const SLASH = '~';
/** With the number that an upload gets if its name is taken. */
const STAMP = /\.\d{8}\.\d{6}(-\d+)?(?=(\.[^./]*)?$)/;

/** An upload as the old API names it: `in/a.20260309.015500.csv` is a version of `in/a.csv`. */
export interface Version {
  upload: Upload;
  stamped: string;
  /** The short name for the newest version, and the stamped one for the others. */
  name: string;
}

export function uploadNameFor(folder: string, file: string, at: Date): string {
  const local = new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString();
  const stamp = local.slice(0, 19).replace(/[-:]/g, '').replace('T', '.');
  const parts = [...folder.split(/[/\\]/), file.replace(/(\.[^.]*)?$/, `.${stamp}$1`)];
  return parts.filter((part) => !/^\.*$/.test(part)).join(SLASH);
}

export function versionsOf(uploads: Upload[]): Version[] {
  const seen = new Set<string>();
  return uploads
    .toSorted((a, b) => b.uploadedAt.localeCompare(a.uploadedAt))
    .map((upload) => {
      const stamped = upload.name.replaceAll(SLASH, '/');
      const short = stamped.replace(STAMP, '');
      const name = seen.has(short) ? stamped : short;
      seen.add(short);
      return { upload, stamped, name };
    });
}

export function findVersion(versions: Version[], wanted: string): Version | undefined {
  return versions.find(({ name }) => name === wanted) ?? versions.find(({ stamped }) => stamped === wanted);
}
