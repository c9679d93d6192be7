// Everything that a page with a game on it needs.

import "./board.js";
import "./builder.js";
import "./example.js";
import "./share.js";
import "./slip.js";
import "./tower.js";
import "./tray.js";
