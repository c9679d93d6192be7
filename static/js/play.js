// Everything that a page with a game on it needs.

import "./board.js";
import "./example.js";
import "./share.js";
import "./tower.js";
import "./tray.js";
