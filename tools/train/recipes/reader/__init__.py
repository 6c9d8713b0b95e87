"""The assistant's reader: its labels, its network, what it learns from and its export."""
