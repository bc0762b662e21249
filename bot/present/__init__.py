"""How things read: sheets, reports and the wording of events. Nothing here sends."""
