"""Shows real texts in batches, and keeps the labels given to them by set and text hash, without the text."""
