// Shows the code of what is on the page, so that the two cannot differ.
const address = new URL('tiletrio-game.js', import.meta.url);
document.querySelector('#script').textContent = `<script type="module" src="${address}"></script>`;

for (const game of document.querySelectorAll('tiletrio-game')) {
  const quoted = (value) => (value.includes('"') ? `'${value}'` : `"${value}"`);
  const attributes = Array.from(game.attributes, ({ name, value }) => ` ${name}=${quoted(value)}`);
  const code = document.createElement('pre');
  code.textContent = `<tiletrio-game${attributes.join('')}></tiletrio-game>`;
  game.after(code);
}
