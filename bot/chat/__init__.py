"""Discord's edge: the way in, forms, replies, rendering and webhooks."""
