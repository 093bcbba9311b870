import { render as mount } from "preact";
import plotStyle from "uplot/dist/uPlot.min.css";
import { App } from "./App";
import style from "./style.css";

/** TensorBoard calls this once, in an iframe of the plugin's own. */
export function render(): void {
  const sheet = document.createElement("style");
  sheet.textContent = plotStyle + style;
  document.head.append(sheet);
  document.documentElement.lang = "en";
  mount(<App />, document.body.appendChild(document.createElement("div")));
}
