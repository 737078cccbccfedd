import { type ClassValue, clsx } from 'clsx';
import { twMerge } from 'tailwind-merge';

/** Joins class names. Of two that conflict, the later wins. */
export function cn(...names: ClassValue[]): string {
  return twMerge(clsx(names));
}
