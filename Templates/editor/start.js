import { pages } from "./pages.js";
import { setUpDropping } from "./parts/dropping.js";
import { loadStrings } from "./parts/text.js";
import { watchActivity } from "./parts/messages.js";
import { startRouter } from "./parts/router.js";

loadStrings().then(() => {
  watchActivity();
  setUpDropping();
  startRouter(pages);
});
