"""The prompt. `dialogue` is the conversation; `screen` (a terminal) and `lines` (a pipe) are its faces."""
