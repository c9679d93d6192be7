// Everything that a page with a game on it needs.

import "../matches/board.js";
import "./builder.js";
import "./example.js";
import "../kit/share.js";
import "./tower.js";
import "./slip.js"; // After the towers, which it asks whether they are filled.
import "./tray.js";
