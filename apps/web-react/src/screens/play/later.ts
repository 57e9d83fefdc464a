// The parts of the game's screen that its first move does not need.
export { default as NoticeList } from '../../frame/NoticeList.tsx';
export { AssistPrompt } from './AssistPrompt.tsx';
export { ResultSheet } from './ResultSheet.tsx';
export { AutoPlayBar } from './AutoPlayBar.tsx';
export { MilestoneMark } from './MilestoneMark.tsx';
