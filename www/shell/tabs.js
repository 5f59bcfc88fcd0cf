// The tools' tabs. Only the open tool is in the document, so that no other can spoil a prediction.

import { html } from "lit-html";
import { offeredTools, openTool, ownOf } from "../model/tool.js";

/** @param {import("./state.js").PageStore} store */
export function toolTabs(store) {
  const { state, dispatch } = store;
  const tools = offeredTools(state);
  /** @param {KeyboardEvent} event */
  function move(event) {
    const open = tools.indexOf(state.tool);
    const next = { ArrowLeft: open - 1, ArrowRight: open + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    const { id } = tools.at(next % tools.length) ?? state.tool;
    dispatch(openTool, id);
    document.getElementById(`tab-${id}`)?.focus();
  }
  const tabs = tools.map(
    (tool) => html`<button type="button" role="tab" id="tab-${tool.id}" aria-controls="tool-panel"
      aria-selected=${tool === state.tool} tabindex=${tool === state.tool ? 0 : -1}
      @click=${() => dispatch(openTool, tool.id)}>${tool.title}</button>`,
  );
  return html`<section id="tools" aria-label="Teaching tools">
    <div role="tablist" aria-label="Tool" @keydown=${move}>${tabs}</div>
    <div id="tool-panel" role="tabpanel" tabindex="0" aria-labelledby="tab-${state.tool.id}">
      <div class="tool">${state.tool.render(store, ownOf(state))}</div>
    </div>
  </section>`;
}
