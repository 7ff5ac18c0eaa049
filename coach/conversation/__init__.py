"""One conversation, whichever way the person reached it: screen, route, tools, reply."""
