// The page's entry point. Each module listens for the messages and clicks that concern it.

// First, so that the modules below hear of a welcome when `me` is already up to date.
import { arrive } from "./door.js";

import "./account.js";
import "./chat.js";
import "./lobby.js";
import "./records.js";
import "./replay.js";
import { dialog, onClick } from "./dom.js";

onClick("open-help", () => dialog("help").showModal());
arrive();
