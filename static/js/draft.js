// Keeps the files of the form for an edition. They are too large for `localStorage`, and plain HTTP has no cache.

const [DATABASE, STORE, KEY] = ["cloister-draft", "files", 1];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const outcome = (request) => new Promise((resolve, onerror) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror }));

/** @type {Promise<IDBDatabase> | undefined} */
let database;

async function store() {
  if (!database) {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = outcome(opening);
  }
  return (await database).transaction(STORE, "readwrite").objectStore(STORE);
}

/** @type {Cloister["keepDraftFiles"]} */
export function keepDraftFiles(files) {
  // In a sandbox or on a full disk, the form will name each file that is gone.
  store().then((kept) => kept.put(files, KEY)).catch(() => {});
}

/** @type {Cloister["draftFiles"]} */
export const draftFiles = async () => outcome((await store()).get(KEY));
