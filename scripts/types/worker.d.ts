/** What routes/offline.py declares before it imports the service worker's code. */
declare const RELEASE: { name: string; edition: string; games: string[]; languages: string[]; files: string[] };
