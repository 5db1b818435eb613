"""A file for each way in: take the options, ask for a reply, send it."""
