"""The tasks that train with the trunk: what each learns from, and by which development rows it is judged."""
