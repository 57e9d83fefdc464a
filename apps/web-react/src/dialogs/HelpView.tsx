import type { HelpView as Model } from '@tiletrio/shell/app/dialogs/views';
import { Picture } from '../board/Picture.tsx';
import { Shortcuts } from '../controls/Shortcuts.tsx';

export function HelpView({ view }: { view: Model }) {
  return (
    <>
      <ol className="lessons">
        {view.lessons.map((lesson) => (
          <li key={lesson.text}>
            <Picture scene={lesson.picture} />
            <p>{lesson.text}</p>
          </li>
        ))}
      </ol>
      <p className="note">{view.note}</p>
      <div className="part">
        <h3 className="heading">{view.shortcutsLabel}</h3>
        <Shortcuts shortcuts={view.shortcuts} />
      </div>
    </>
  );
}
