"""Ages, laurels, ambitions and wonders."""
