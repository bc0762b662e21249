"""`/letter`, and the buttons and forms of the mailbox."""
