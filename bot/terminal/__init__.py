"""The command line and the prompt, and replies as text and JSON."""
