import { selectAll } from "./11-elements.js";
import { setUpStars } from "./21-stars.js";
import { setUpAvailability } from "./22-availability.js";
import { setUpOwnMarks } from "./22-card-marks.js";
import { setUpThemeMenu } from "./30-theme-menu.js";
import { setUpPane } from "./51-pane.js";
import { setUpInstallation } from "./71-installation.js";
import { setUpSearch } from "./80-search-box.js";

setUpSearch();
setUpThemeMenu();
setUpStars();
setUpAvailability();
setUpOwnMarks();
setUpPane();
setUpInstallation();

// Long lines of code scroll, and the keyboard must be able to scroll them.
for (const block of selectAll(".prose pre")) block.tabIndex = 0;
