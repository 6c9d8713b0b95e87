export { backUp, restore } from './backup';
export { countRows, ownedBy, required, withColumns } from './columns';
export { openStore, type Store, type StoreSettings } from './store';
export { newReference } from './reference';
export { scratchStores } from './scratch-stores';
export { blankSecrets } from './secrets';
