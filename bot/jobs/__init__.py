"""Background work: deadlines, the outbox, nudges and housekeeping."""
