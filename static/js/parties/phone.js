// A player's controller.

import "./room.js";
import "../pieces/tower.js";
