// One Vue component that plays any of the games, with the board's animation, input and speech.
import { createBoard, createInput, readKey, runKey } from '@tiletrio/board';
import { createView as view2048 } from '@tiletrio/board/2048';
import { createView as viewColourSort } from '@tiletrio/board/colour-sort';
import { createSession } from '@tiletrio/engine/core';
import { createApp, defineComponent, h, onUnmounted, shallowRef } from 'vue';

/**
 * @template T
 * @param {import('@tiletrio/board').Store<T>} store
 */
function useStore(store) {
  const value = shallowRef(store.get());
  onUnmounted(store.subscribe(() => (value.value = store.get())));
  return value;
}

const Game = defineComponent({
  props: { view: { type: Object, required: true }, seed: { type: String, required: true } },
  setup(props) {
    const view = /** @type {import('@tiletrio/board').GameView} */ (props.view);
    const board = createBoard(view, createSession(view.game, { seed: props.seed }));
    const input = createInput(board);
    /** @param {KeyboardEvent} event */
    function keyDown(event) {
      const key = readKey(event);
      runKey(event, key && input.effectOf(key));
    }
    return { board, input, keyDown, scene: useStore(board.scene), announcement: useStore(board.announcement) };
  },
  template: `
    <div class="stage" tabindex="0" role="group" :aria-label="view.label" @keydown="keyDown"
      @pointerdown="input.pointer.down" @pointermove="input.pointer.move" @pointerup="input.pointer.up"
      @pointercancel="input.pointer.cancel" @click.capture="input.pointer.click">
      <div data-board :data-position="scene.position" :class="scene.className" :style="scene.style">
        <div aria-hidden="true">
          <div v-for="shape in scene.backdrop" :key="shape.id" :class="shape.className" :style="shape.style">{{ shape.text }}</div>
          <div v-for="sprite in scene.sprites" :key="sprite.id" :class="sprite.className" :style="sprite.style">
            <div class="face">{{ sprite.text }}</div>
          </div>
          <div v-for="shape in scene.overlay" :key="shape.id" :class="shape.className" :style="shape.style">{{ shape.text }}</div>
        </div>
        <button v-for="column in scene.columns" :key="column.number" :class="column.className" :style="column.style"
          :aria-label="column.label" @click="input.tap(column.number)" />
      </div>
    </div>
    <p><button @click="board.undo()">Undo</button> <span aria-live="polite">{{ announcement }}</span></p>`,
});

const views = [view2048(), viewColourSort()];
createApp(() => views.map((view) => h(Game, { view, seed: 'hello' }))).mount('#app');
