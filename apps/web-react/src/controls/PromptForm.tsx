import type { Prompt } from '@tiletrio/shell/core/view';
import { useState } from 'react';

export function PromptForm({ prompt }: { prompt: Prompt }) {
  const [typed, setTyped] = useState<string>();
  const text = typed ?? prompt.initial;
  return (
    <form
      className="prompt"
      onSubmit={(event) => {
        event.preventDefault();
        prompt.submit(text);
      }}
    >
      <input
        type="text"
        aria-label={prompt.label}
        placeholder={prompt.label}
        autoComplete="off"
        value={text}
        onChange={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" className="button">
        {prompt.button}
      </button>
    </form>
  );
}
