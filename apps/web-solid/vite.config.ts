import solid from 'vite-plugin-solid';
import { appConfig } from '../../packages/ui/vite-app.ts';

// Both make the first load smaller. Delegation pays for itself on long lists, and ours draw only the rows in view.
export default appConfig('solid', solid({ solid: { delegateEvents: false, omitNestedClosingTags: true } }));
