"""Work that is stored before it is done, so that neither a crash nor an outage loses it."""
