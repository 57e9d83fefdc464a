import type { ChoicesView as Model } from '@tiletrio/shell/app/dialogs/views';
import { ButtonGroup } from '../controls/ButtonGroup.tsx';

export function ChoicesView({ view }: { view: Model }) {
  return view.sections.map((section, index) => (
    <div key={index} className="part">
      {section.title && <h3>{section.title}</h3>}
      {section.heading && <h3 className="heading">{section.heading}</h3>}
      <ButtonGroup className={section.className} group={section} />
      {section.note && <p className="note">{section.note}</p>}
    </div>
  ));
}
